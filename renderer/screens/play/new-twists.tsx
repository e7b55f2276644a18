import { unmetTwists } from '../../../shared/play/unmet-twists'
import { TwistLine } from '../../controls/twist-art'
import { useApp } from '../../state/use-app'

/** Before a game begins, a line on each of its twists that the player has not met. */
export function NewTwists() {
  const twists = useApp(({ view, settings }) => (view.phase === 'ready' ? unmetTwists(view, settings.metTwists) : []))
  return twists.map((twist) => <TwistLine twist={twist} />)
}
