import { unmetTwists } from '../../../shared/play/unmet-twists'
import { isPuzzle } from '../../../shared/rules/game'
import type { TwistName } from '../../../shared/rules/twists'
import { BUILT_IN } from '../../../shared/stages/built-in'
import { TwistLine } from '../../controls/twist-art'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'

/** A puzzle always names its rules. Anything else does before it begins, for the twists that the player has not met. */
function twistsToExplain({ view, settings }: State): TwistName[] {
  if (isPuzzle(view)) return unmetTwists(view, []).slice(0, view.steps > 0 ? 1 : 3)
  return view.phase === 'ready' ? unmetTwists(view, settings.metTwists) : []
}

export function NewTwists() {
  const t = useMessages()
  const twists = useApp(twistsToExplain)
  const { id, served } = useApp(({ view }) => ({
    id: view.phase === 'playing' ? undefined : view.trial?.id,
    served: view.setup.twists,
  }))
  const tips: Record<string, string | undefined> = t.tips
  const drawnLines: Partial<Record<TwistName, string>> = t.drawnTwists
  return (
    <>
      {twists.map((twist) => (
        <TwistLine twist={twist} line={served.includes(twist) ? undefined : drawnLines[twist]} />
      ))}
      {id && BUILT_IN.has(id) && tips[id] && <p class="tip">{tips[id]}</p>}
    </>
  )
}
