import type { MazeName } from '../rules/mazes'
import { daysIn, mergeDays } from './days'
import { addToTotals, enterGames, mergeMazeLengths } from './enter'
import { NO_RECORDS, type Entry, type Records, type Totals } from './records'
import { logSprints, mergeLogs } from './sprints'
import { recentOf, tablesOf } from './tables'

const byTime = (a: Entry, b: Entry): number => a.endedAt - b.endedAt

/** Adds the `found` games that the records lack, in order of time. Returns `records` itself if none is missing. */
function addMissing(records: Records, found: Entry[]): Records {
  const known = new Map(records.entries.map((entry) => [entry.id, entry]))
  const unknown = found.filter(({ id, playMs }) => playMs > (known.get(id)?.playMs ?? -1))
  if (unknown.length === 0) return records

  // An old game that is neither recent nor in a top ten was counted in the totals once, and pruned since.
  const all = [...records.entries, ...unknown].sort(byTime)
  const placed = new Set([...tablesOf(all).values(), ...recentOf(all)].flat())
  const latest = records.entries.reduce((latest, { endedAt }) => Math.max(latest, endedAt), -1)
  const missing = unknown
    .filter((entry) => placed.has(entry) || entry.endedAt > latest || known.has(entry.id))
    .sort(byTime)
  if (missing.length === 0) return records

  // Later games are entered again, so that the entries stay in order of time.
  const ids = new Set(missing.map(({ id }) => id))
  const later = records.entries.filter((entry) => entry.endedAt > missing[0].endedAt && !ids.has(entry.id))
  return enterGames(records, [...missing, ...later].sort(byTime))
}

/**
 * Adds the games that were `found` as replays. `unreadable` are the ids of damaged entries, whose games the totals count already. A
 * replay does not tell when its foods were eaten, so a daily game that is known from it alone counts for its own date.
 */
export function takeInReplays(records: Records, found: Entry[], unreadable: unknown[] = []): Records {
  const healed = addMissing(records, found)
  if (healed === records) return records
  const recounted = found.filter((game) => unreadable.includes(game.id) && healed.entries.includes(game))
  const totals = addToTotals(healed.totals, recounted, -1)
  return { ...healed, totals, days: mergeDays(healed.days, daysIn(found, true)) }
}

const withBestsOf = (records: Records, { days, mazeLengths, sprints, ranksWon }: Records): Records => ({
  ...records,
  ranksWon: Math.max(records.ranksWon, ranksWon),
  days: mergeDays(records.days, Object.entries(days)),
  sprints: mergeLogs(records.sprints, sprints, Math.max),
  mazeLengths: mergeMazeLengths(records.mazeLengths, Object.entries(mazeLengths) as [MazeName, number][]),
})

/** Merges two versions of one player's records. `clears` and `canRestore` come from `first`. */
export function mergeRecords(first: Records, second: Records): Records {
  const [ahead, behind] = [first, second].sort(
    (a, b) =>
      b.totals.games - a.totals.games || b.totals.playMs - a.totals.playMs || b.entries.length - a.entries.length,
  )
  const { clears, canRestore } = first
  return { ...addMissing(withBestsOf(ahead, behind), behind.entries), clears, canRestore }
}

export const cleared = ({ clears }: Records): Records => ({ ...NO_RECORDS, clears: clears + 1, canRestore: true })

/** The records that were cleared, with all that has been played since. */
export function restored(former: Records, since: Records): Records {
  const unlisted = addToTotals(since.totals, since.entries, -1)
  const joined = enterGames(former, since.entries)
  const { totals, ...rest } = withBestsOf(joined, since)
  // The attempts that `since` still lists have been entered just now. Its log knows of the others.
  const listed = logSprints({}, since.entries, [])
  const unlistedLogs = mergeLogs(since.sprints, listed, (all, entered) => all - entered)
  const sprints = mergeLogs(joined.sprints, unlistedLogs, (a, b) => a + b)
  const sum = Object.entries(totals).map(([name, count]) => [name, count + unlisted[name as keyof Totals]])
  return { ...rest, sprints, totals: Object.fromEntries(sum) as Totals, clears: since.clears, canRestore: false }
}
