import { MODES } from '../../shared/rules/modes'
import { CANVAS_SIDE } from '../../shared/window-size'
import { fitBoard } from '../board/layout'
import { useAppState } from '../store'

/** The board's edge, solid where it kills and dashed where it wraps. It lies outside the canvas, which the cells may fill. */
export function BoardFrame() {
  const { view } = useAppState()
  const side = Math.round(CANVAS_SIDE * devicePixelRatio)
  const { cell, left, top } = fitBoard(view, side)
  const px = (devicePixels: number) => `${devicePixels / devicePixelRatio}px`
  return (
    <div
      class={MODES[view.setup.rules].wraps ? 'board-frame open' : 'board-frame'}
      style={{ left: px(left), top: px(top), width: px(cell * view.width), height: px(cell * view.height) }}
    />
  )
}
