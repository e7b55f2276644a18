import type { MazeName } from '../rules/mazes'
import { daysIn, mergeDays } from './days'
import { medalMaze } from './medals'
import type { Entry, Records, Totals } from './records'
import { logSprints } from './sprints'
import { isCounted, isOwnGame, ofTheKindsOf, recentOf, tablesOf } from './tables'

/** The entries kept whatever their score: the latest games, shelved games, and a shelved match's earlier rounds. */
function pinnedOf(entries: Entry[]): Entry[] {
  const continuable = entries.filter((entry) => entry.shelved)
  const matches = new Set(continuable.flatMap(({ match }) => match ?? []))
  const rounds = matches.size > 0 ? entries.filter(({ match }) => match && matches.has(match)) : []
  return [...recentOf(entries).flat(), ...continuable, ...rounds]
}

/** Drops the entries that are neither in a top ten nor pinned. For speed, only the tables of `changed` are checked. */
function prune(entries: Entry[], changed: Entry[], pinned = new Set(pinnedOf(entries))): Entry[] {
  const sameKind = ofTheKindsOf(changed, entries)
  const ranked = new Set([...tablesOf(sameKind).values()].flat())
  const dropped = new Set(sameKind.filter((entry) => !ranked.has(entry) && !pinned.has(entry)))
  return dropped.size > 0 ? entries.filter((entry) => !dropped.has(entry)) : entries
}

/** `sign` is -1 to take games out of the totals. */
export function addToTotals(totals: Totals, entries: Entry[], sign = 1): Totals {
  const sum = { ...totals }
  for (const { meals, playMs, won, setup } of entries.filter(isCounted)) {
    sum.games += sign
    sum.meals += sign * meals
    sum.playMs += sign * playMs
    sum.wins += sign * Number(won && !setup.sprint && !setup.expedition)
  }
  return sum
}

export function mergeMazeLengths(lengths: Records['mazeLengths'], more: [MazeName, number][]): Records['mazeLengths'] {
  const merged = { ...lengths }
  for (const [maze, length] of more) merged[maze] = Math.max(length, merged[maze] ?? 0)
  return merged
}

/** Adds games to the records. A continued game replaces its earlier entry, so it counts once. */
export function enterGames(records: Records, games: Entry[]): Records {
  const ids = new Set(games.map(({ id }) => id))
  const replaced = records.entries.filter(({ id }) => ids.has(id))
  const others = replaced.length > 0 ? records.entries.filter(({ id }) => !ids.has(id)) : records.entries
  const entries = others.concat(games)
  const pinned = new Set(pinnedOf(entries))
  const unpinned = pinnedOf(records.entries).filter((entry) => !pinned.has(entry))
  const lengths = games.flatMap((game): [MazeName, number][] => {
    const maze = medalMaze(game)
    return maze ? [[maze, game.greatestLength ?? game.length]] : []
  })
  const ranks = new Set(games.map((game) => (game.won && isOwnGame(game) ? (game.setup.expedition ?? 0) : 0)))
  return {
    ...records,
    entries: prune(entries, [...games, ...unpinned], pinned),
    totals: addToTotals(addToTotals(records.totals, replaced, -1), games),
    mazeLengths: mergeMazeLengths(records.mazeLengths, lengths),
    ranksWon: Math.max(records.ranksWon, ...ranks),
    days: mergeDays(records.days, daysIn(games)),
    sprints: logSprints(records.sprints, games, replaced),
  }
}

/** Unpins a game that can no longer be continued, and drops its entry unless it is recent or in a top ten. */
export function releaseGame(records: Records, id: string): Records {
  const index = records.entries.findIndex((entry) => entry.id === id)
  if (!records.entries[index]?.shelved) return records
  const entry = { ...records.entries[index], shelved: undefined }
  const entries = records.entries.with(index, entry)
  return { ...records, entries: prune(entries, [entry]) }
}
