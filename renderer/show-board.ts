import type { Cue } from './board/cue'
import { canvasSideAt } from './board/layout'
import { happeningsBetween } from './happenings'
import type { State, Store } from './store'

/**
 * The board is drawn on a thread of its own: its frames then skip the page's layout and compositing, and never keep a key
 * waiting. It starts with the page, so that it is ready for the first view.
 */
const worker = new Worker(new URL('./board/worker.ts', import.meta.url), { type: 'module' })

const cueFor = (state: State, before: State): Cue => ({
  view: state.view,
  happenings: happeningsBetween(before, state),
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
  const cue = (state: State, before = state) => worker.postMessage(cueFor(state, before))
  cue(store.getState())
  store.subscribe(cue)
}
