import type { Messages } from '../../../shared/messages/en'
import { describeHint } from '../../../shared/wording/stages'
import type { State } from '../../state/store'

const REFUSALS: Record<string, keyof Messages['hints']['refused'] | undefined> = {
  ice: 'slide',
  sent: 'slide',
  self: 'body',
  carried: 'carried',
  fall: 'fall',
  thorns: 'thorns',
  lostCrate: 'lostCrate',
}

/** Why the last press took no step, if it took none. */
export function refusalIn({ view, t }: State): string | undefined {
  const cause = view.events.find((event) => event.type === 'bumped')?.cause
  return cause && t.hints.refused[REFUSALS[cause] ?? 'step']
}

/** The hint, or what else a puzzle's player should know about where they stand. */
export function adviceIn(state: State): string | undefined {
  const { view, settings, t } = state
  if (view.replay || view.outcome) return undefined
  const turnsFrom = settings.steering === 'turns' ? view.snakes[0].facing : undefined
  if (view.hint) return describeHint(view.hint, view.steps, t, turnsFrom)
  if (view.isStuck) return t.hints.stuck
  return refusalIn(state) ?? (view.steps === 0 && view.canUndoRestart ? t.hints.restarted : undefined)
}
