// The state of an expedition: one game, whose board is laid out anew for each room. All of its rules are part of the replay format.
import type { Game } from '../game'
import { DEFAULT_SETUP, type Setup } from '../setup'
import type { TwistName } from '../twists'
import type { LAYOUTS } from './layouts'
import type { PerkName } from './perks'

export const ROOMS_PER_WORLD = 4
export const ROOMS = 3 * ROOMS_PER_WORLD
export const FIRST_LENGTH = 6
/** No purchase or perk leaves less of the snake. */
export const LEAST_LENGTH = 3
/** The points for each cell that is brought out of the last room. */
export const HOME_POINTS = 100

/** Each rank after the first adds the next of these rules. */
export const RANK_RULES = ['hungry', 'noHealer', 'weary', 'frail'] as const
export const RANKS = [1, 2, 3, 4, 5] as const
export type Rank = (typeof RANKS)[number]

export type World = keyof typeof LAYOUTS

/** A feast, a shield and truffles act in the room. The others are given on leaving it. */
export type Reward =
  | { type: 'perk'; perk: PerkName }
  | { type: 'tail'; cells: number }
  | { type: 'heart' | 'feast' | 'sale' | 'shield' | 'truffles' }

export interface Door {
  type: 'door'
  world: World
  /** An index into the world's layouts. A boss's room has none. */
  layout?: number
  twists: TwistName[]
  /** A fierce boss fights all three phases. A calm one falls much sooner. */
  isFierce?: boolean
  reward?: Reward
}

/** `price` is in cells of tail. One that is marked down has its `usualPrice` too. A reroll brings other perks. */
export type Ware = { price: number; usualPrice?: number } & (
  { type: 'perk'; perk: PerkName } | { type: 'heart' | 'reroll' }
)

export type Choice = Door | Ware

/** Plain data, which the view carries too. Change it through `update`. */
export interface Expedition {
  readonly seed: number
  readonly rank: Rank
  /** Counted from 1. During an offer, the room that has just been left. */
  readonly room: number
  readonly hearts: number
  /** In the order in which they were got. */
  readonly perks: readonly PerkName[]
  /** The door of each room so far. */
  readonly path: readonly Door[]
  /** What the snake brought into this room. `meals` are those of all earlier rooms, and `spent` is the tail paid just before it. */
  readonly brought: { length: number; score: number; meals: number; spent: number }
  /** In a boss's room: the cells that wait at the door. See `lair.ts`. */
  readonly outside: number
  /** The step at which the room's goal was reached, and how hostile the room has grown since. See `danger.ts`. */
  readonly openedAt?: number
  readonly heat: number
  /** A number for each perk that must remember something in this room. */
  readonly counts: Readonly<Partial<Record<PerkName, number>>>
  /** Between two rooms: the doors, and then the wares. A door ends the offer, and the first member is always one. */
  readonly offer?: readonly Choice[]
  /** The rerolls that have been bought in this offer, and all the tail that has been paid in it. */
  readonly rerolls: number
  readonly spent: number
}

type OnExpedition = Pick<Game, 'expedition'>

export function update(game: Game, changes: Partial<Expedition>): void {
  game.expedition = { ...game.expedition!, ...changes }
}

/** A recording of an expedition has this setup. Each room has another, with the same `expedition`. */
export const expeditionSetup = (seed: number, rank: Rank): Setup => ({ ...DEFAULT_SETUP, seed, expedition: rank })

export const hasRule = ({ rank }: Pick<Expedition, 'rank'>, rule: (typeof RANK_RULES)[number]): boolean =>
  rank > 1 + RANK_RULES.indexOf(rule)

export const mostHearts = (expedition: Pick<Expedition, 'rank'>): number => (hasRule(expedition, 'frail') ? 2 : 3)

export function heal(game: Game): void {
  const { expedition } = game
  update(game, { hearts: Math.min(mostHearts(expedition!), expedition!.hearts + 1) })
}

export const isBossRoom = (room: number): boolean => room % ROOMS_PER_WORLD === 0

/** Which of the run's three worlds a room is in, from 0. */
export const tierOf = (room: number): number => Math.floor((room - 1) / ROOMS_PER_WORLD)

export const doorOf = ({ expedition }: OnExpedition): Door => expedition!.path.at(-1)!

export const hasPerk = ({ expedition }: OnExpedition, perk: PerkName): boolean => expedition!.perks.includes(perk)

/** With the part that has yet to come in by the door. */
export const fullLengthOf = ({ snakes: [{ length, growth }], expedition }: Game): number =>
  length + growth + expedition!.outside

/** The foods eaten in this room beyond those that first opened its exit. */
export function extraMealsOf({ stage, snakes: [{ meals }] }: Game): number {
  return stage!.goal.type === 'exit' ? Math.max(0, meals - stage!.goal.target) : 0
}

/** A crash has cost a heart, and the room has yet to be laid out again. */
export const awaitsRetry = ({ expedition, snakes, outcome }: Game): boolean =>
  expedition !== undefined && !snakes[0].alive && !outcome

/** The next step is no move, but a call of `choose`. */
export const awaitsChoice = (game: Game): boolean => hasOffer(game) || awaitsRetry(game)

export const canAfford = (length: number, choice: Choice): boolean =>
  choice.type === 'door' || length - choice.price >= LEAST_LENGTH

/** True between two rooms, of a game or of its view. */
export const hasOffer = ({ expedition }: { expedition?: Pick<Expedition, 'offer'> }): boolean =>
  expedition?.offer !== undefined
