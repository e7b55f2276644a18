import type { BoardView, SnakeView } from '../../shared/play/board-view'
import { columnOf, OFFSET, rowOf, type Cell, type Direction } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import { isHole } from '../../shared/rules/twists/lace'
import type { Skin } from '../../shared/themes/theme'
import { areaAlong, areaAround, box, centreOf, paintAt, type Brush, type Point } from './brush'
import { angleOf } from './face'
import { HATS, paintHat } from './hats'
import { paintHeadwear } from './headwear'
import { paintBlockPattern } from './markings'
import { rivalAt } from './pose'
import { hasRoomForDetail } from './scenery'
import { skinOf } from './skins'
import type { Sprite } from './sprite'

/** One cell, filled in the theme's manner, with a gap of one device pixel to the next. */
function paintBlock(brush: Brush, { x, y }: Point, colour: string): void {
  const side = 1 - brush.pixel
  box(brush, colour, x, y, side)
  if (brush.theme.pieces !== 'bevelled' || !hasRoomForDetail(brush)) return
  const edge = 0.1
  box(brush, '#ffffff80', x, y, side - edge, edge)
  box(brush, '#ffffff80', x, y + edge, edge, side - 2 * edge)
  box(brush, '#00000060', x, y + side - edge, side, edge)
  box(brush, '#00000060', x + side - edge, y, edge, side - edge)
}

/** The size of a liquid crystal dot, in cells. */
const DOT = 1 / 4

function paintDot(brush: Brush, colour: string, x: number, y: number): void {
  box(brush, colour, x, y, brush.pixel <= 1 / 16 ? DOT - brush.pixel : DOT)
}

/** Three dots by three. The fourth row or column is lit only where the body goes on, so that coils stay apart. */
function paintDots(brush: Brush, { x, y }: Point, colour: string, goesRight: boolean, goesDown: boolean): void {
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 3; column++) paintDot(brush, colour, x + column * DOT, y + row * DOT)
    if (goesRight) paintDot(brush, colour, x + 3 * DOT, y + row * DOT)
    if (goesDown) paintDot(brush, colour, x + row * DOT, y + 3 * DOT)
  }
}

/** A solid block, with eyes on the side that it is about to go. */
function paintBlockHead(brush: Brush, skin: Skin, corner: Point, gaze: Direction): void {
  const isDotted = brush.theme.pieces === 'dotted'
  const side = isDotted ? 1 : 1 - brush.pixel
  const { x, y } = isDotted ? { x: corner.x - DOT / 2, y: corner.y - DOT / 2 } : corner
  paintBlock(brush, { x, y }, skin.head)
  const way = OFFSET[gaze]
  const eye = 0.22
  const centred = (side - eye) / 2
  for (const aside of [-1, 1]) {
    box(
      brush,
      skin.marking,
      x + centred + eye * (way.x + aside * way.y),
      y + centred + eye * (way.y + aside * way.x),
      eye,
    )
  }
}

/** A snake that moves cell by cell. */
export function blockSnakeSprites(view: BoardView, snake: SnakeView): Sprite[] {
  const { cells, seat, gaze, facing } = snake
  const board = boardOf(view.setup)
  const rival = rivalAt(view, seat)
  const cornerOf = (cell: Cell) => ({ x: columnOf(board, cell), y: rowOf(board, cell) })
  const body: Sprite = {
    layer: 'bodies',
    area: areaAlong(
      cells.map((cell) => centreOf(board, cell)),
      0.5,
    ),
    paint(brush) {
      const { pieces } = brush.theme
      const skin = skinOf(brush.theme, snake)
      cells.forEach((cell, index) => {
        const { x, y } = cornerOf(cell)
        if (index > 0 && view.hasHoles && isHole(view, cell)) return box(brush, skin.body, x + DOT, y + DOT, DOT)
        const goesTo = (other: Cell) => !view.hasHoles && (cells[index - 1] === other || cells[index + 1] === other)
        if (pieces === 'dotted')
          paintDots(brush, cornerOf(cell), skin.body, goesTo(cell + 1), goesTo(cell + board.width))
        else paintBlock(brush, cornerOf(cell), skin.body)
        // Paleness alone does not tell a twin in every theme.
        if (snake.isMirrored) box(brush, skin.marking, x + 0.3, y + 0.3, 0.35)
        // A button's body is light, so its pattern takes the head's dark colour.
        paintBlockPattern(brush, seat, pieces === 'bevelled' ? skin.head : skin.marking, cornerOf(cell))
      })
    },
  }
  const head: Sprite = {
    layer: 'heads',
    area: areaAround(centreOf(board, cells[0]), 1.2),
    paint(brush) {
      paintBlockHead(brush, skinOf(brush.theme, snake), cornerOf(cells[0]), gaze)
      paintAt(brush, centreOf(board, cells[0]), () => {
        if (rival) paintHat(brush, HATS[rival], angleOf(facing))
        brush.ctx.rotate(angleOf(facing))
        paintHeadwear(brush, view)
      })
    },
  }
  return [body, head]
}
