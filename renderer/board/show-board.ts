import { eventsBetween } from '../state/board-events'
import type { State, Store } from '../state/store'
import type { BoardState } from './board-state'
import { canvasSideAt } from './layout'

/**
 * The board is drawn on a thread of its own: its frames then skip the page's layout and compositing, and never keep a key
 * waiting. It starts with the page, so that it is ready for the first view.
 */
const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })

const boardStateOf = (state: State, before: State): BoardState => ({
  view: state.view,
  events: eventsBetween(before, state),
  theme: state.settings.theme,
  systemIsDark: state.systemIsDark,
  side: canvasSideAt(state.pixelRatio),
  reducedMotion: state.reducedMotion,
  showRoute: state.settings.showRoute,
  recordBanner: state.t.prompts.record,
})

export function showBoard(canvas: HTMLCanvasElement, store: Store): void {
  const surface = canvas.transferControlToOffscreen()
  worker.postMessage(surface, [surface])
  worker.onmessage = () => performance.mark('board drawn')
  const tell = (state: State, before = state) => worker.postMessage(boardStateOf(state, before))
  tell(store.getState())
  store.subscribe(tell)
}
