import { unmetTwists } from '../../../shared/play/unmet-twists'
import { rivalsOf } from '../../../shared/rules/stage-format/stage'
import type { TwistName } from '../../../shared/rules/twists'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'
import { TwistArt, TwistLine } from '../../widgets/twist-art'
import { authorsSteps } from '../modes/stage/scores'

const unmetBeforeStart = ({ view, settings }: State): TwistName[] =>
  view.phase === 'ready' ? unmetTwists(view, settings.metTwists) : []

/** How many twists can be explained in full. A stage's rivals take the place of one each, and its author's run of two. */
function roomForTwists({ view, collection }: State): number {
  if (!view.stage) return Infinity
  return 3 - rivalsOf(view.stage).length - (authorsSteps({ view, collection }) ? 2 : 0)
}

function tipOfStage({ view: { phase, trial }, t }: State): string | undefined {
  const tips: Record<string, string | undefined> = t.tips
  return phase !== 'playing' && trial && trial.list !== 'workshop' ? tips[trial.id] : undefined
}

export function NewTwists({ select = unmetBeforeStart }) {
  const t = useMessages()
  const twists = useApp(select)
  const tip = useApp(tipOfStage)
  const served = useApp(({ view }) => view.setup.twists)
  const isCrowded = twists.length > useApp(roomForTwists)
  const drawnLines: Partial<Record<TwistName, string>> = t.drawnTwists
  const lineOf = (twist: TwistName) => (served.includes(twist) ? undefined : drawnLines[twist]) ?? t.twists[twist].line
  if (isCrowded && twists.length > 0)
    return (
      <div class="twist-icons quiet">
        {twists.map((twist) => (
          <button class="icon-only" aria-label={`${t.twists[twist].name}: ${lineOf(twist)}`} data-tip={lineOf(twist)}>
            <TwistArt twist={twist} />
          </button>
        ))}
      </div>
    )
  return (
    <>
      {twists.map((twist) => (
        <TwistLine twist={twist} line={lineOf(twist)} />
      ))}
      {tip && <p class="tip">{tip}</p>}
    </>
  )
}
