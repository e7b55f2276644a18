import { columnOf, OFFSET, rowOf, type Cell, type Direction } from '../../shared/rules/board'
import type { Skin } from '../../shared/themes/theme'
import { box, centreOf, paintAt, type Brush } from './brush'
import { angleOf } from './face'
import { MARKINGS } from './markings'
import type { Pose } from './pose'

/** One cell, filled in the theme's manner, with a gap of one device pixel to the next. */
function paintBlock(brush: Brush, cell: Cell, colour: string): void {
  const { board, theme, pixel } = brush
  const [x, y] = [columnOf(board, cell), rowOf(board, cell)]
  const side = 1 - pixel
  const hasRoomForDetail = pixel <= 1 / 12
  if (theme.pieces === 'dotted' && hasRoomForDetail) {
    for (let dot = 0; dot < 9; dot++) box(brush, colour, x + (dot % 3) / 3, y + Math.floor(dot / 3) / 3, 1 / 3 - pixel)
    return
  }
  box(brush, colour, x, y, side)
  if (theme.pieces === 'bevelled' && hasRoomForDetail) {
    const edge = 0.1
    box(brush, '#ffffff80', x, y, side - edge, edge)
    box(brush, '#ffffff80', x, y + edge, edge, side - 2 * edge)
    box(brush, '#00000060', x, y + side - edge, side, edge)
    box(brush, '#00000060', x + side - edge, y, edge, side - edge)
  }
}

/** A solid block, with eyes on the side that it is about to go. */
export function paintBlockHead(brush: Brush, skin: Skin, cell: Cell, gaze: Direction): void {
  const { board, theme, pixel } = brush
  const [x, y] = [columnOf(board, cell), rowOf(board, cell)]
  if (theme.pieces === 'dotted') box(brush, skin.head, x, y, 1 - pixel)
  else paintBlock(brush, cell, skin.head)
  const way = OFFSET[gaze]
  const eye = 0.22
  const centred = (1 - pixel - eye) / 2
  for (const side of [-1, 1]) {
    box(
      brush,
      skin.marking,
      x + centred + eye * (way.x + side * way.y),
      y + centred + eye * (way.y + side * way.x),
      eye,
    )
  }
}

/** A snake that moves cell by cell. `dress` paints on its head. */
export function paintBlockSnake(brush: Brush, { snake }: Pose, dress: (brush: Brush) => void): void {
  const { board, theme } = brush
  const skin = theme.skins[snake.seat]
  const [head, ...body] = snake.cells
  // A button's body is light, so its pattern takes the head's dark colour.
  const ink = theme.pieces === 'bevelled' ? skin.head : skin.marking
  for (const cell of body) {
    paintBlock(brush, cell, skin.body)
    MARKINGS[snake.seat].onBlock?.(brush, ink, { x: columnOf(board, cell), y: rowOf(board, cell) })
  }
  paintBlockHead(brush, skin, head, snake.gaze)
  paintAt(brush, centreOf(board, head), () => {
    brush.ctx.rotate(angleOf(snake.facing))
    dress(brush)
  })
}
