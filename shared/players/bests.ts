import type { Entry, Records } from '../records/records'
import { tablesOf } from '../records/tables'
import { JOURNEY_IDS, PUZZLE_IDS, type BuiltInId } from '../stages/built-in'
import { bestsOf, leadOver, starsAmong, type Best, type Progress } from '../stages/progress'

/** One player's best games, for the others in the house to see and to race. */
export interface Bests {
  /** By kind. */
  tables: Partial<Record<string, Entry>>
  /** By the date of the daily game. */
  days: Partial<Record<string, Entry>>
  /** By edition, since two players may have one stage under different ids. */
  stages: Partial<Record<string, Best>>
  counts: ReturnType<typeof countsIn>
}

export const countsIn = (progress: Progress) => ({
  stars: starsAmong(progress, JOURNEY_IDS),
  puzzles: PUZZLE_IDS.filter((id) => progress[id]).length,
})

/** The last stage of the Journey that both have cleared, and the other player better. */
export function overtakenOn(own: Progress, { stages }: Bests): { id: BuiltInId; theirs: Best } | undefined {
  const theirsAt = (id: BuiltInId) => own[id] && stages[own[id].edition]
  const id = JOURNEY_IDS.findLast((id) => theirsAt(id) && leadOver(theirsAt(id)!, own[id]!) > 0)
  return id && { id, theirs: theirsAt(id)! }
}

export function dailyBestsIn(entries: Entry[]): Bests['days'] {
  const ranked = [...tablesOf(entries.filter(({ daily, waits }) => daily && !waits)).values()].flat()
  // Of several with one key the last stays, so the best come last.
  return Object.fromEntries(ranked.toReversed().map((entry) => [entry.daily!, entry]))
}

export function bestsIn({ entries }: Records, progress: Progress): Bests {
  const worstFirst = Object.values(progress).flatMap(bestsOf).sort(leadOver)
  return {
    tables: Object.fromEntries([...tablesOf(entries)].map(([kind, [best]]) => [kind, best])),
    days: dailyBestsIn(entries),
    stages: Object.fromEntries(worstFirst.map((best) => [best.edition, best])),
    counts: countsIn(progress),
  }
}
