import { measureOf, type Measure } from '../play/measure'
import type { Recording } from '../play/recording'
import { DEFAULT_SETUP, hasHelpingHand, hasSeveralSnakes, SPRINTS, type Setup } from '../rules/setup'
import type { Entry, Records } from './records'

const TABLE_SIZE = 10
const RECENT_PLACES = 20

/** The fields of an entry, a game or a view that decide which top ten it belongs in. */
export interface OfAKind {
  setup: Setup
  slowestLevel: number
  waits?: boolean
}

/** The key of a top ten. It includes the slowest level used, so that a slow game never takes a fast game's record. */
export function kindOf({ setup, slowestLevel, waits }: OfAKind): string {
  const help = [...(hasHelpingHand(setup) ? ['helped'] : []), ...(waits ? ['waits'] : [])]
  if (setup.expedition) return ['expedition', setup.expedition, ...help].join()
  const { rules, width, height, foodCount, maze, twists, players, sprint } = setup
  return [rules, width, height, slowestLevel, foodCount, maze, sprint, ...twists.toSorted(), ...players, ...help].join()
}

/** Sprint logs are stored by kind, without a setup. */
export const measureOfKind = (kind: string): Measure =>
  measureOf({ ...DEFAULT_SETUP, sprint: SPRINTS.find((sprint) => String(sprint) === kind.split(',')[6]) ?? null })

/** A cheap hash of the kind, to rule out most entries before `kindOf` builds its string. */
const kindHashOf = ({ setup, slowestLevel }: OfAKind): number =>
  setup.expedition ??
  (((setup.width * 128 + setup.height) * 16 + slowestLevel) * 8 + setup.foodCount) * 32 + setup.twists.length

/** The entries that are of the same kind as any of `games`. */
export function ofTheKindsOf(games: OfAKind[], entries: Entry[]): Entry[] {
  const [hashes, kinds] = [new Set(games.map(kindHashOf)), new Set(games.map(kindOf))]
  return entries.filter((entry) => hashes.has(kindHashOf(entry)) && kinds.has(kindOf(entry)))
}

/** True for a solo game with no assist and no stage. Other games are listed as recent, but count toward nothing. */
export const isOwnGame = ({ setup, assist, stage }: Pick<Recording, 'setup' | 'assist' | 'stage'>): boolean =>
  !assist && !stage && !hasSeveralSnakes(setup)

/** True if the entry counts toward the totals and a sprint's attempts. */
export const isCounted = (entry: Entry): boolean => isOwnGame(entry) && !entry.isPart

export const isRecordWorthy = (entry: Entry): boolean =>
  entry.meals > 0 && isOwnGame(entry) && measureOf(entry.setup).hasResult(entry.won)

/** The figure that a game is ranked by, in points or ms. */
export function resultOf(entry: Pick<Entry, 'setup' | 'score' | 'playMs'>): number {
  const { fields, round } = measureOf(entry.setup)
  return round(entry[fields.entry])
}

const meritOf = (entry: Entry): number => measureOf(entry.setup).sign * resultOf(entry)

/** The top ten of each kind, best first. Of equals, the earlier stays ahead. */
export function tablesOf(entries: Entry[]): Map<string, Entry[]> {
  const tables = new Map<string, Entry[]>()
  for (const entry of entries.filter(isRecordWorthy).sort((a, b) => meritOf(b) - meritOf(a))) {
    const kind = kindOf(entry)
    const table = tables.get(kind) ?? []
    if (table.length < TABLE_SIZE) tables.set(kind, [...table, entry])
  }
  return tables
}

// A cache, because `tableOf` is called at every step.
let cached: { entries: Entry[]; kind: string; table: Entry[] } | undefined

export function tableOf({ entries }: Records, game: OfAKind): Entry[] {
  const kind = kindOf(game)
  if (cached?.entries !== entries || cached.kind !== kind) {
    const table = tablesOf(ofTheKindsOf([game], entries)).get(kind) ?? []
    cached = { entries, kind, table }
  }
  return cached.table
}

/** A continued game's earlier entry, if replacing it with `entry` would take a result out of a top ten. */
export function resultAtStake(records: Records, entry: Entry): Entry | undefined {
  const earlier = records.entries.find(({ id }) => id === entry.id)
  if (!earlier || (kindOf(earlier) === kindOf(entry) && meritOf(earlier) <= meritOf(entry))) return undefined
  return tableOf(records, earlier).includes(earlier) ? earlier : undefined
}

/** The last twenty places, newest first. A place holds one game, or the rounds of one match in their order. */
export function recentOf(entries: Entry[]): Entry[][] {
  const places = new Map<string, Entry[]>()
  for (let index = entries.length - 1; index >= 0; index--) {
    const entry = entries[index]
    const place = entry.match ?? entry.id
    if (places.has(place)) places.get(place)!.unshift(entry)
    else if (places.size < RECENT_PLACES) places.set(place, [entry])
    else break
  }
  return [...places.values()]
}
