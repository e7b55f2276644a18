import { useApp } from '../../state/use-app'
import { pageOf } from '../modes'

/** Tells a screen reader the phase and the score, each when it changes. */
export function Announcer() {
  return (
    <div class="unseen" role="status" aria-atomic="false">
      {useApp((state) => pageOf(state.view).announcements(state)).map((line) => (
        <p>{line}</p>
      ))}
    </div>
  )
}
