import { withKeysSpoken } from '../../input/key-labels'
import { useApp } from '../../state/use-app'
import { useModule } from '../../state/use-module'
import { pageOf } from '../modes'

const loadNarrator = () => import('./narrator')

/** Tells a screen reader the phase and the score, each when it changes. A game that goes step by step has the narrator instead. */
export function Announcer() {
  const lines = useApp((state) => {
    const { movesByPress, outcome, expedition, fight, isHome, panel } = state.view
    if (panel) return []
    if (isHome) return [withKeysSpoken(state.t.access.welcome, state)]
    const all = pageOf(state.view).announcements(state)
    return !movesByPress || outcome ? all : expedition || fight ? all.slice(1) : []
  })
  const isAtRest = useApp(({ view }) => !view.isHome && view.phase !== 'playing')
  const narration = useModule(loadNarrator, isAtRest)
  return (
    <>
      <div class="unseen" role="status" aria-atomic="false">
        {lines.map((line, index) => (
          // A screen reader may miss a change of text, but not a new element.
          <p key={`${index} ${line}`}>{line}</p>
        ))}
      </div>
      {narration && <narration.Narrator />}
    </>
  )
}
