import type { Cell } from '../../../shared/rules/board'
import { boardOf } from '../../../shared/rules/setup'
import { centreOf } from '../../board/brush'
import { canvasSideAt, fitBoard } from '../../board/layout'
import type { State } from '../../state/store'

/** A cell's centre and its side on the page's stage, in CSS pixels. */
export function boxOfCell({ view, pixelRatio }: Pick<State, 'view' | 'pixelRatio'>, at: Cell) {
  const board = boardOf(view.setup)
  const { cell, left, top } = fitBoard(board, canvasSideAt(pixelRatio))
  const { x, y } = centreOf(board, at)
  return { x: (left + x * cell) / pixelRatio, y: (top + y * cell) / pixelRatio, side: cell / pixelRatio }
}
