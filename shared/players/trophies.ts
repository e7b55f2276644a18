// What the trophy room shows. Clearing the records leaves all of it.
import type { BadgeName } from './badge-names'

/** The kinds of play that are counted, each under the name of its tile on Home. */
export const PLAY_KINDS = ['journey', 'puzzles', 'setup', 'calendar', 'expedition', 'together', 'workshop'] as const
export type PlayKind = (typeof PLAY_KINDS)[number]

export type Tally = Record<'games' | 'meals' | 'playMs', number>

/** The matches and feasts that two players have both been in, as one of them sees it. `drawn`: neither of the two won. */
export type HeadToHead = Record<'won' | 'lost' | 'drawn', number>

export interface Trophies {
  /** By name, when each was earned, in ms since 1970. */
  badges: Partial<Record<string, number>>
  /** The badges that the player has yet to see in the trophy room. */
  unseen: string[]
  tallies: Partial<Record<PlayKind, Tally>>
  /** By the other player's tag. */
  headToHead: Partial<Record<string, HeadToHead>>
  /** The games from before the trophy room have yet to be searched for badges. */
  hasOlderGames?: boolean
}

export const NO_TROPHIES: Trophies = { badges: {}, unseen: [], tallies: {}, headToHead: {} }
export const NO_TALLY: Tally = { games: 0, meals: 0, playMs: 0 }
export const NEVER_MET: HeadToHead = { won: 0, lost: 0, drawn: 0 }

type Combine = (a: number, b: number) => number

const combined = <Counts extends Record<string, number>>(a: Counts, b: Counts, combine: Combine): Counts =>
  Object.fromEntries(Object.keys(a).map((name) => [name, combine(a[name], b[name])])) as Counts

export const added = <Counts extends Record<string, number>>(a: Counts, b: Counts): Counts =>
  combined(a, b, (a, b) => a + b)

export const withPlay = (trophies: Trophies, kind: PlayKind, tally: Tally): Trophies => ({
  ...trophies,
  tallies: { ...trophies.tallies, [kind]: added(trophies.tallies[kind] ?? NO_TALLY, tally) },
})

/** Gives `trophies` itself if it has them all. */
export function withBadges(trophies: Trophies, names: BadgeName[], time: number): Trophies {
  const fresh = names.filter((name) => trophies.badges[name] === undefined)
  if (fresh.length === 0) return trophies
  const badges = { ...trophies.badges, ...Object.fromEntries(fresh.map((name) => [name, time])) }
  return { ...trophies, badges, unseen: [...trophies.unseen, ...fresh] }
}

/** Moves the standing against the tag `from` into that against `to`. */
export function withRivalsJoined(trophies: Trophies, from: string, to: string): Trophies {
  const { [from]: moved, ...others } = trophies.headToHead
  return moved ? { ...trophies, headToHead: { ...others, [to]: added(others[to] ?? NEVER_MET, moved) } } : trophies
}

/** Of two versions of one player's trophies, all that either has. Counts only ever rise, so the greater is the later. */
export function mergeTrophies(a: Trophies, b: Trophies): Trophies {
  function greatest<Counts extends Record<string, number>>(...[ours, theirs]: Partial<Record<string, Counts>>[]) {
    const both = Object.entries({ ...ours, ...theirs }) as [string, Counts][]
    return Object.fromEntries(both.map(([key, counts]) => [key, combined(counts, ours[key] ?? counts, Math.max)]))
  }
  return {
    ...a,
    badges: { ...b.badges, ...a.badges },
    tallies: greatest(a.tallies, b.tallies),
    headToHead: greatest(a.headToHead, b.headToHead),
  }
}
