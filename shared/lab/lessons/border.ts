// Walk clockwise round the border. The snake starts on it, so the only way on is the next cell.
import { cellAt, columnOf, rowOf, type Board, type Cell } from '../../rules/board'
import { headOf } from '../../rules/snake'
import { pick, startDrawing } from './drawing'
import type { Lesson } from './lesson'

type Size = Pick<Board, 'width' | 'height'>

const isOnBorder = (size: Size, cell: Cell): boolean =>
  [0, size.width - 1].includes(columnOf(size, cell)) || [0, size.height - 1].includes(rowOf(size, cell))

/** Three cells from a corner on, head first, on the left, top, right or bottom edge. */
function snakeOn(size: Size, edge: number): Cell[] {
  const [right, bottom] = [size.width - 1, size.height - 1]
  return [2, 1, 0].map(
    (along) =>
      [
        cellAt(size, 0, bottom - along),
        cellAt(size, along, 0),
        cellAt(size, right, along),
        cellAt(size, right - along, bottom),
      ][edge],
  )
}

export const border: Lesson = {
  // The first game starts on the left edge, so its corners come in the order in which the starter lists them.
  seeds: [0, 1, 2, 3],
  needed: 4,
  start(seed) {
    const size = { width: 7 + pick(seed, 'width', 4), height: 7 + pick(seed, 'height', 4) }
    const lap = 2 * (size.width + size.height) - 4
    return startDrawing({ ...size, snake: snakeOn(size, seed % 4), goal: { type: 'survive', steps: lap } })
  },
  referee: () => (game) => {
    const [snake] = game.snakes
    if (!snake.alive) return { type: 'failed', reason: 'offBoard' }
    return isOnBorder(game, headOf(snake)) ? undefined : { type: 'failed', reason: 'leftBorder' }
  },
}
