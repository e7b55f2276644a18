import type { MazeName } from '../rules/mazes'
import { daysIn, mergeDays } from './days'
import { addToTotals, enterGames, mergeMazeLengths } from './enter'
import { NO_RECORDS, type Entry, type Records, type Totals } from './records'
import { mergeLogs } from './sprints'
import { recentOf, tablesOf } from './tables'

const byTime = (a: Entry, b: Entry): number => a.endedAt - b.endedAt

/** The records with those of the `found` games that they lack, each in its place in time. The same records, if there is none. */
function takeIn(records: Records, found: Entry[]): Records {
  const known = new Map(records.entries.map((entry) => [entry.id, entry]))
  const unknown = found.filter(({ id, playMs }) => playMs > (known.get(id)?.playMs ?? -1))
  if (unknown.length === 0) return records

  // An old game that would have no place was counted in its day, and has been dropped since.
  const all = [...records.entries, ...unknown].sort(byTime)
  const placed = new Set([...tablesOf(all).values(), ...recentOf(all)].flat())
  const latest = records.entries.reduce((latest, { endedAt }) => Math.max(latest, endedAt), -1)
  const lacking = unknown
    .filter((entry) => placed.has(entry) || entry.endedAt > latest || known.has(entry.id))
    .sort(byTime)
  if (lacking.length === 0) return records

  // Those that came later are entered again, so that they stay the latest.
  const ids = new Set(lacking.map(({ id }) => id))
  const later = records.entries.filter((entry) => entry.endedAt > lacking[0].endedAt && !ids.has(entry.id))
  return enterGames(records, [...lacking, ...later].sort(byTime))
}

/** A replay does not tell when its foods were eaten, so a daily game that is known from it alone counts for its own date. */
export function takeInReplays(records: Records, found: Entry[]): Records {
  const healed = takeIn(records, found)
  if (healed === records) return records
  return { ...healed, days: mergeDays(healed.days, daysIn(found, true)) }
}

const withFeatsOf = (records: Records, { days, mazeLengths, sprints }: Records): Records => ({
  ...records,
  days: mergeDays(records.days, Object.entries(days)),
  sprints: mergeLogs(records.sprints, sprints),
  mazeLengths: mergeMazeLengths(records.mazeLengths, Object.entries(mazeLengths) as [MazeName, number][]),
})

/** All that two versions of one player's records hold, but nothing from before a clearing. */
export function mergeRecords(a: Records, b: Records): Records {
  const [ahead, behind] = [a, b].sort(
    (a, b) => b.clears - a.clears || b.totals.games - a.totals.games || b.totals.playMs - a.totals.playMs,
  )
  return ahead.clears > behind.clears ? ahead : takeIn(withFeatsOf(ahead, behind), behind.entries)
}

export const cleared = ({ clears }: Records): Records => ({ ...NO_RECORDS, clears: clears + 1, canRestore: true })

/** The records that were cleared, with all that has been played since. */
export function restored(former: Records, since: Records): Records {
  const unlisted = addToTotals(since.totals, since.entries, -1)
  const { totals, ...rest } = withFeatsOf(enterGames(former, since.entries), since)
  const sum = Object.entries(totals).map(([name, count]) => [name, count + unlisted[name as keyof Totals]])
  return { ...rest, totals: Object.fromEntries(sum) as Totals, clears: since.clears, canRestore: false }
}
