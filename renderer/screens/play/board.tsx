import { boardOf } from '../../../shared/rules/setup'
import { canvasSideAt, fitBoard } from '../../board/layout'
import { TUTORIAL_BOARD } from '../../board/tutorial'
import { useAppState } from '../../state/store'

/**
 * The canvas, cropped to the cells by the board's edge: solid where it kills and dashed where it wraps.
 * Nothing lies over the canvas in play, since that would be blended anew in every frame.
 */
export function Board() {
  const { view, pixelRatio, t } = useAppState()
  const board = view.panel === 'help' ? TUTORIAL_BOARD : boardOf(view.setup)
  const side = canvasSideAt(pixelRatio)
  const { cell, left, top } = fitBoard(board, side)
  const px = (devicePixels: number) => `${devicePixels / pixelRatio}px`
  return (
    <div
      class={board.wraps ? 'board open' : 'board'}
      style={{ left: px(left), top: px(top), width: px(cell * board.width), height: px(cell * board.height) }}
    >
      <canvas
        role="img"
        aria-label={t.boardLabel}
        style={{ left: px(-left), top: px(-top), width: px(side), height: px(side) }}
      />
    </div>
  )
}
