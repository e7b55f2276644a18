import type { Entry, Records } from '../records/records'
import { tablesOf } from '../records/tables'
import { bestsOf, leadOver, type Best, type Progress } from '../stages/progress'

/** One player's best games, for the others in the house to see and to race. */
export interface Bests {
  /** By kind. */
  tables: Partial<Record<string, Entry>>
  /** By the date of the daily game. */
  days: Partial<Record<string, Entry>>
  /** By edition, since two players may have one stage under different ids. */
  stages: Partial<Record<string, Best>>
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
  }
}
