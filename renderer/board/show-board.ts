import { diff } from '../../shared/contract/patch'
import type { GameView } from '../../shared/contract/view'
import { isSideView } from '../../shared/play/falls'
import { hasOffer } from '../../shared/rules/expedition/expedition'
import type { State, Store } from '../state/store'
import type { BoardState } from './board-state'
import { canvasSideAt } from './layout'
import { worker } from './thread'

export const boardDrawn = new Promise((resolve) => (worker.onmessage = () => resolve(performance.mark('board drawn'))))

/** To the board, an expedition's room that has been left is a stage that is won, and it stays as it is while the player shops. */
function roomOf(view: GameView, shown?: GameView): GameView {
  if (!hasOffer(view)) return view
  const isOnShow = shown && hasOffer(shown) && shown.id === view.id && shown.startedAt === view.startedAt
  return isOnShow ? shown : { ...view, outcome: { type: 'won' } }
}

export function showBoard(canvas: HTMLCanvasElement, store: Store): void {
  const surface = canvas.transferControlToOffscreen()
  worker.postMessage(surface, [surface])

  let sent: BoardState | undefined
  function tell({ view: latest, theme, pixelRatio, reducedMotion, settings, t }: State): void {
    const view = roomOf(latest, sent?.view)
    canvas.classList.toggle('side-view', isSideView(view))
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
