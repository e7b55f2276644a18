// What a bot's turn adds to the board: the cells that it marked, and the way that it chose.
import { MARK_COLOURS, type MarkColour, type Turn } from '../../../../shared/lab/script-pilot'
import type { BoardView } from '../../../../shared/play/board-view'
import { OFFSET, type Board, type Cell, type Direction } from '../../../../shared/rules/board'
import { boardOf } from '../../../../shared/rules/setup'
import { areaAround, areaOfBoard, centreOf, paintAt } from '../../../board/brush'
import { within } from '../../../board/crash'
import { outlined, paintDrawing } from '../../../board/drawing'
import type { Layer, Sprite } from '../../../board/sprite'

const PAINTS: Record<MarkColour, string> = {
  yellow: '#f5b400',
  red: '#f0322a',
  green: '#0fae48',
  blue: '#2b7bf5',
  purple: '#a544e8',
  grey: '#79838c',
}

function markSprite(board: Board, cells: Cell[], paint: string, layer: Layer): Sprite {
  return {
    layer,
    area: areaOfBoard(board),
    paint({ ctx }) {
      ctx.beginPath()
      for (const cell of cells) {
        const { x, y } = centreOf(board, cell)
        ctx.roundRect(x - 0.4, y - 0.4, 0.8, 0.8, 0.15)
      }
      ctx.fillStyle = `${paint}66`
      ctx.fill()
      ctx.strokeStyle = paint
      ctx.lineWidth = 0.08
      ctx.stroke()
    },
  }
}

/** A mark lies over a snake's body, which would hide it, and under food, which it would hide. */
export function markSprites(view: BoardView, marks: Turn['marks']): Sprite[] {
  const board = boardOf(view.setup)
  const bodies = new Set(view.snakes.flatMap(({ cells }) => cells))
  return MARK_COLOURS.flatMap((colour) => {
    const cells = marks[colour]
    if (!cells) return []
    const onBodies = cells.filter((cell) => bodies.has(cell))
    return [markSprite(board, cells, PAINTS[colour], 'ground'), markSprite(board, onBodies, PAINTS[colour], 'numbers')]
  })
}

/** An arrow before the head. At an edge it overhangs the frame. */
export function answerSprite(view: BoardView, move: Direction, isMistake: boolean): Sprite {
  const board = boardOf(view.setup)
  const head = centreOf(board, view.snakes[0].cells[0])
  const at = within(board, { x: head.x + OFFSET[move].x, y: head.y + OFFSET[move].y }, 0)
  const arrow = [outlined('M-7-3.2h6V-8.5L8.5 0-1 8.5V3.2H-7z', isMistake ? PAINTS.red : '#ffcf3f')]
  return {
    layer: 'news',
    area: areaAround(at, 1),
    paint: (brush) => paintAt(brush, at, () => paintDrawing(brush, arrow, move)),
  }
}
