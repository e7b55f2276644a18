import { boardOf } from '../../shared/rules/setup'
import { canvasSideAt, fitBoard } from '../board/layout'
import { TUTORIAL_BOARD } from '../board/tutorial'
import { useAppState } from '../store'

/** The board's edge, solid where it kills and dashed where it wraps. It lies outside the canvas, which the cells may fill. */
export function BoardFrame() {
  const { view, pixelRatio } = useAppState()
  const board = view.panel === 'help' ? TUTORIAL_BOARD : boardOf(view.setup)
  const { cell, left, top } = fitBoard(board, canvasSideAt(pixelRatio))
  const px = (devicePixels: number) => `${devicePixels / pixelRatio}px`
  return (
    <div
      class={board.wraps ? 'board-frame open' : 'board-frame'}
      style={{ left: px(left), top: px(top), width: px(cell * board.width), height: px(cell * board.height) }}
    />
  )
}
