import { columnOf, rowOf, type Board, type Cell } from '../board'
import { headOf } from '../snake'
import type { Twist } from './twist'

/** A body has a hole wherever it lies on a dark square of the chequerboard. */
export const isHole = (board: Pick<Board, 'width'>, cell: Cell): boolean =>
  (columnOf(board, cell) + rowOf(board, cell)) % 2 === 1

export const lace: Twist = {
  canCross: isHole,
  afterMove(tick, snake) {
    if (tick.game.crossings.includes(headOf(snake))) tick.show('lace', headOf(snake))
  },
}
