import type { Entry, Records } from '../formats/records'
import { isMatch, type Setup } from '../rules/setup'

const TABLE_SIZE = 10
const RECENT_GAMES = 20

/** Anything that tells which table it belongs in: an entry, a game or a view. */
export interface OfAKind {
  setup: Setup
  slowestLevel: number
}

/** Names a table. It has the slowest level used, so that a slow game never takes a fast one's record. */
export function kindOf({ setup, slowestLevel }: OfAKind): string {
  return [
    setup.rules,
    setup.width,
    setup.height,
    slowestLevel,
    setup.foodCount,
    setup.maze,
    ...setup.twists.toSorted(),
    ...setup.players,
  ].join()
}

/** One person's own game. Others can be watched for a while, but count toward nothing. */
export const isOwnGame = ({ setup, assist }: Pick<Entry, 'setup' | 'assist'>): boolean => !assist && !isMatch(setup)

export const isRecordWorthy = (entry: Entry): boolean => entry.meals > 0 && isOwnGame(entry)

/** The top ten of each kind, best first. Of equal scores, the earlier stays ahead. */
export function tablesOf(entries: Entry[]): Map<string, Entry[]> {
  const tables = new Map<string, Entry[]>()
  for (const entry of entries.filter(isRecordWorthy).sort((a, b) => b.score - a.score)) {
    const table = tables.get(kindOf(entry)) ?? []
    if (table.length < TABLE_SIZE) tables.set(kindOf(entry), [...table, entry])
  }
  return tables
}

export const bestOf = ({ entries }: Records, game: OfAKind): Entry | undefined =>
  tablesOf(entries).get(kindOf(game))?.[0]

/** Oldest first. */
export const recentOf = (entries: Entry[]): Entry[] => entries.slice(-RECENT_GAMES)
