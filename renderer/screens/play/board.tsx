import { boardOf } from '../../../shared/rules/setup'
import { canvasSideAt, fitBoard } from '../../board/layout'
import { useApp, useMessages } from '../../state/use-app'

/** The room that a board's front face takes, in CSS pixels. A board that fills the canvas has none, or it would meet the line of keys. */
const SLAB = 10

/**
 * The canvas, cropped to the cells and the frame that is painted round them.
 * Nothing lies over the canvas in play, since that would be blended anew in every frame.
 */
export function Board() {
  const t = useMessages()
  const board = useApp(({ view }) => boardOf(view.setup))
  const pixelRatio = useApp((state) => state.pixelRatio)
  const isGarden = useApp(({ theme }) => theme.isGarden)
  const side = canvasSideAt(pixelRatio)
  const { cell, left, top, margin } = fitBoard(board, side)
  const px = (devicePixels: number) => `${devicePixels / pixelRatio}px`
  return (
    <div
      // It has the focus while the keys are the snake's. Orca begins to pass keys on only once an application itself has had that.
      role="application"
      aria-label={t.boardLabel}
      tabIndex={-1}
      class={isGarden && top - margin >= SLAB * pixelRatio ? 'board raised' : 'board'}
      style={{
        left: px(left - margin),
        top: px(top - margin),
        width: px(cell * board.width + 2 * margin),
        height: px(cell * board.height + 2 * margin),
      }}
    >
      <canvas
        role="img"
        aria-label={t.boardLabel}
        style={{ left: px(margin - left), top: px(margin - top), width: px(side), height: px(side) }}
      />
    </div>
  )
}
