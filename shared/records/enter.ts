import type { MazeName } from '../rules/mazes'
import { daysIn, mergeDays } from './days'
import { medalMaze } from './medals'
import type { Entry, Records, Totals } from './records'
import { logSprints } from './sprints'
import { isCounted, ofTheKindsOf, recentOf, tablesOf } from './tables'

/** Those that stay whatever their score: the latest, and all that may be continued, a match with its earlier rounds. */
function heldOf(entries: Entry[]): Entry[] {
  const continuable = entries.filter((entry) => entry.shelved)
  const matches = new Set(continuable.flatMap(({ match }) => match ?? []))
  const rounds = matches.size > 0 ? entries.filter(({ match }) => match && matches.has(match)) : []
  return [...recentOf(entries).flat(), ...continuable, ...rounds]
}

/** Less every game that is in no top ten and is not held. Only the tables that `suspects` belong in are looked at. */
function prune(entries: Entry[], suspects: Entry[], held = new Set(heldOf(entries))): Entry[] {
  const rivals = ofTheKindsOf(suspects, entries)
  const ranked = new Set([...tablesOf(rivals).values()].flat())
  const dropped = new Set(rivals.filter((entry) => !ranked.has(entry) && !held.has(entry)))
  return dropped.size > 0 ? entries.filter((entry) => !dropped.has(entry)) : entries
}

/** `sign` is -1 to take games out of the totals. */
export function addToTotals(totals: Totals, entries: Entry[], sign = 1): Totals {
  const sum = { ...totals }
  for (const { meals, playMs, won, setup } of entries.filter(isCounted)) {
    sum.games += sign
    sum.meals += sign * meals
    sum.playMs += sign * playMs
    sum.wins += sign * Number(won && !setup.sprint)
  }
  return sum
}

export function mergeMazeLengths(lengths: Records['mazeLengths'], more: [MazeName, number][]): Records['mazeLengths'] {
  const merged = { ...lengths }
  for (const [maze, length] of more) merged[maze] = Math.max(length, merged[maze] ?? 0)
  return merged
}

/** The records with more games in them. A game that is there already, and has since been continued, counts once. */
export function enterGames(records: Records, games: Entry[]): Records {
  const ids = new Set(games.map(({ id }) => id))
  const replaced = records.entries.filter(({ id }) => ids.has(id))
  const others = replaced.length > 0 ? records.entries.filter(({ id }) => !ids.has(id)) : records.entries
  const entries = others.concat(games)
  const held = new Set(heldOf(entries))
  const letGo = heldOf(records.entries).filter((entry) => !held.has(entry))
  const lengths = games.flatMap((game): [MazeName, number][] => {
    const maze = medalMaze(game)
    return maze ? [[maze, game.greatestLength ?? game.length]] : []
  })
  return {
    ...records,
    entries: prune(entries, [...games, ...letGo], held),
    totals: addToTotals(addToTotals(records.totals, replaced, -1), games),
    mazeLengths: mergeMazeLengths(records.mazeLengths, lengths),
    days: mergeDays(records.days, daysIn(games)),
    sprints: logSprints(records.sprints, games, replaced),
  }
}

/** For a game that can no longer be continued: from now on its entry keeps its place as any other does, or not at all. */
export function releaseGame(records: Records, id: string): Records {
  const index = records.entries.findIndex((entry) => entry.id === id)
  if (!records.entries[index]?.shelved) return records
  const entry = { ...records.entries[index], shelved: undefined }
  const entries = records.entries.with(index, entry)
  return { ...records, entries: prune(entries, [entry]) }
}
