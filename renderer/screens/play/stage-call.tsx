import type { Messages } from '../../../shared/messages/en'
import { RESUME_WAIT_MS } from '../../../shared/play/game-loop'
import { isPuzzle } from '../../../shared/rules/game'
import { describeHint, describeStageTarget } from '../../../shared/wording/stages'
import { Hint } from '../../widgets/with-keys'
import { send } from '../../state/bridge'
import type { State } from '../../state/store'
import { useApp } from '../../state/use-app'

const REFUSALS: Record<string, keyof Messages['hints']['refused'] | undefined> = {
  ice: 'slide',
  sent: 'slide',
  self: 'body',
  carried: 'carried',
}

function callOf(state: State): string | undefined {
  const { view, t } = state
  if (view.replay || view.outcome) return undefined
  if (!isPuzzle(view)) {
    if (view.phase !== 'ready') return undefined
    return view.resuming
      ? t.prompts.resuming
      : [describeStageTarget(view, t), t.prompts.ready].filter(Boolean).join(' ')
  }
  const turnsFrom = state.settings.steering === 'turns' ? view.snakes[0].facing : undefined
  if (view.hint) return describeHint(view.hint, view.steps, t, turnsFrom)
  if (view.isStuck) return t.hints.stuck
  const cause = view.events.find((event) => event.type === 'bumped')?.cause
  if (cause) return t.hints.refused[REFUSALS[cause] ?? 'step']
  return view.steps === 0 && view.canUndoRestart ? t.hints.restarted : undefined
}

/** What a card would say, if it could lie on a stage without hiding some of it. */
export function StageCall() {
  const { text, isCountingDown, canStart } = useApp((state) => ({
    text: callOf(state),
    isCountingDown: state.view.resuming,
    canStart: !isPuzzle(state.view),
  }))
  if (!text) return null
  return (
    <div class="stage-call" role="status" onClick={() => canStart && send({ type: 'turn', by: 0, player: 0 })}>
      <Hint text={text} />
      {isCountingDown && <div class="countdown" style={{ animationDuration: `${RESUME_WAIT_MS}ms` }} />}
    </div>
  )
}
