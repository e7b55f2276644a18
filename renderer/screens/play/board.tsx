import { boardOf } from '../../../shared/rules/setup'
import { canvasSideAt, fitBoard } from '../../board/layout'
import { useApp, useMessages } from '../../state/use-app'

/**
 * The canvas, cropped to the cells by the board's edge: solid where it kills and dashed where it wraps.
 * Nothing lies over the canvas in play, since that would be blended anew in every frame.
 */
export function Board() {
  const t = useMessages()
  const board = useApp(({ view }) => boardOf(view.setup))
  const pixelRatio = useApp((state) => state.pixelRatio)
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
