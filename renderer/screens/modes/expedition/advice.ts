import { hasDanger } from '../../../../shared/rules/expedition/danger'
import { isAtStart } from '../../../../shared/rules/game'
import type { State } from '../../../state/store'

/** One line that teaches what matters just now. The first room has the most to say. */
export function expeditionAdviceIn({ view, t }: State): string | undefined {
  const { expedition, snakes, outcome } = view
  if (!expedition || expedition.offer || outcome) return undefined
  const { calls } = t.expedition
  if (!snakes[0].alive) return `${t.causes[snakes[0].crash!.cause]} ${calls.crashed}`
  if (expedition.outside > 0 && isAtStart(view)) return calls.outside
  if (expedition.room > 1) return undefined
  if (expedition.openedAt === undefined) return calls.first
  return hasDanger(expedition, 'haste') ? calls.hostile : calls.open
}
