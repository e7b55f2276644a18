import { diff } from '../../shared/contract/patch'
import type { State, Store } from '../state/store'
import type { BoardState } from './board-state'
import { canvasSideAt } from './layout'
import { worker } from './thread'

export const boardDrawn = new Promise((resolve) => (worker.onmessage = () => resolve(performance.mark('board drawn'))))

export function showBoard(canvas: HTMLCanvasElement, store: Store): void {
  const surface = canvas.transferControlToOffscreen()
  worker.postMessage(surface, [surface])

  let sent: BoardState | undefined
  function tell({ view, theme, pixelRatio, reducedMotion, settings, t }: State): void {
    const state = {
      view,
      viewNumber: (sent?.viewNumber ?? 0) + Number(view !== sent?.view),
      theme,
      side: canvasSideAt(pixelRatio),
      reducedMotion,
      showRoute: settings.showRoute,
      banners: { record: t.prompts.record, ...t.medals },
    }
    const patch = diff(sent, state)
    sent = state
    if (patch) worker.postMessage(patch)
  }
  tell(store.getState())
  store.subscribe(tell)
}
