import { useEffect, useState } from 'preact/hooks'
import { useApp } from '../../state/use-app'
import { pageOf } from '../modes'

/** Tells a screen reader the phase and the score, each when it changes. A game that goes step by step has the narrator instead. */
export function Announcer() {
  const lines = useApp((state) => {
    const { movesByPress, outcome, expedition, fight } = state.view
    const all = pageOf(state.view).announcements(state)
    return !movesByPress || outcome ? all : expedition || fight ? all.slice(1) : []
  })
  const isAtRest = useApp(({ view }) => !view.isHome && view.phase !== 'playing')
  const [narration, setNarration] = useState<typeof import('./narrator')>()
  useEffect(() => void (isAtRest && import('./narrator').then(setNarration)), [isAtRest])
  return (
    <>
      <div class="unseen" role="status" aria-atomic="false">
        {lines.map((line) => (
          <p>{line}</p>
        ))}
      </div>
      {narration && <narration.Narrator />}
    </>
  )
}
