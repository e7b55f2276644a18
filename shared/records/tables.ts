import { measureOf, type Measure } from '../play/measure'
import type { Recording } from '../play/recording'
import { DEFAULT_SETUP, hasHelpingHand, hasSeveralSnakes, SPRINTS, type Setup } from '../rules/setup'
import type { Entry, Records } from './records'

const TABLE_SIZE = 10
const RECENT_PLACES = 20

/** Anything that tells which table it belongs in: an entry, a game or a view. */
export interface OfAKind {
  setup: Setup
  slowestLevel: number
}

/** Names a table. It has the slowest level used, so that a slow game never takes a fast one's record. */
export function kindOf({ setup, slowestLevel }: OfAKind): string {
  const { rules, width, height, foodCount, maze, twists, players, sprint } = setup
  const help = hasHelpingHand(setup) ? ['helped'] : []
  return [rules, width, height, slowestLevel, foodCount, maze, sprint, ...twists.toSorted(), ...players, ...help].join()
}

/** For sprint logs, which are stored by kind and without a setup. */
export const measureOfKind = (kind: string): Measure =>
  measureOf({ ...DEFAULT_SETUP, sprint: SPRINTS.find((sprint) => String(sprint) === kind.split(',')[6]) ?? null })

/** A number that all games of one kind share, and few others. It is far quicker to make than the kind's name. */
const roughKindOf = ({ setup, slowestLevel }: OfAKind): number =>
  (((setup.width * 128 + setup.height) * 16 + slowestLevel) * 8 + setup.foodCount) * 32 + setup.twists.length

/** The entries that are of the same kind as any of `games`. */
export function ofTheKindsOf(games: OfAKind[], entries: Entry[]): Entry[] {
  const [roughKinds, kinds] = [new Set(games.map(roughKindOf)), new Set(games.map(kindOf))]
  return entries.filter((entry) => roughKinds.has(roughKindOf(entry)) && kinds.has(kindOf(entry)))
}

/** One person's own game. Others can be watched for a while, but count toward nothing. */
export const isOwnGame = ({ setup, assist, stage }: Pick<Recording, 'setup' | 'assist' | 'stage'>): boolean =>
  !assist && !stage && !hasSeveralSnakes(setup)

/** True if the totals and a sprint's attempts count it. */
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

// Asked at every step.
let lastAsked: { entries: Entry[]; kind: string; table: Entry[] } | undefined

export function tableOf({ entries }: Records, game: OfAKind): Entry[] {
  const kind = kindOf(game)
  if (lastAsked?.entries !== entries || lastAsked.kind !== kind) {
    const table = tablesOf(ofTheKindsOf([game], entries)).get(kind) ?? []
    lastAsked = { entries, kind, table }
  }
  return lastAsked.table
}

/** The entry that a continued game had when it was left, if replacing it with `entry` would take a result out of a top ten. */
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
