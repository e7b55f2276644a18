import type { Game } from '../../game'
import { isBossRoom, type Expedition } from '../expedition'
import { allIn } from './all-in'
import { banquet } from './banquet'
import { berries } from './berries'
import { charge } from './charge'
import { coil } from './coil'
import { compost } from './compost'
import { diet } from './diet'
import { earlyBird } from './early-bird'
import { ghost } from './ghost'
import { hugger } from './hugger'
import { lizard } from './lizard'
import { mouser } from './mouser'
import { nestEgg } from './nest-egg'
import { ouroboros } from './ouroboros'
import type { Perk } from './perk'
import { piggy } from './piggy'
import { pruner } from './pruner'
import { ram } from './ram'
import { secondWind } from './second-wind'
import { sower } from './sower'
import { spores } from './spores'
import { stomach } from './stomach'
import { streak } from './streak'
import { tongue } from './tongue'
import { wrap } from './wrap'

/** Hooks run in this order, whatever the order of buying: the cheaper ways out of a crash come first. Offers and replays depend on it. */
export const PERKS = {
  ghost,
  ouroboros,
  ram,
  lizard,
  wrap,
  hugger,
  charge,
  streak,
  tongue,
  coil,
  sower,
  banquet,
  mouser,
  spores,
  stomach,
  diet,
  compost,
  pruner,
  berries,
  nestEgg,
  earlyBird,
  allIn,
  piggy,
  secondWind,
}

export type PerkName = keyof typeof PERKS
export const PERK_NAMES = Object.keys(PERKS) as PerkName[]

/** The perks that do something together which neither does alone. The file of one of the two says what. */
export const PAIRS = {
  truffleHunt: ['spores', 'stomach'],
  harvest: ['ouroboros', 'compost'],
  brambleJam: ['ram', 'berries'],
  fruitPicker: ['pruner', 'berries'],
  stampede: ['ram', 'charge'],
  harpoon: ['tongue', 'charge'],
  haunting: ['ghost', 'wrap'],
  slowBurn: ['hugger', 'streak'],
  highRoller: ['allIn', 'secondWind'],
} satisfies Record<string, [PerkName, PerkName]>

export type PairName = keyof typeof PAIRS

/** The pairs that `perk` makes with any of `others`. */
export const pairsOf = (perk: PerkName, others: readonly PerkName[]): PairName[] =>
  (Object.keys(PAIRS) as PairName[]).filter((name) => {
    const pair: PerkName[] = PAIRS[name]
    return pair.includes(perk) && others.some((other) => other !== perk && pair.includes(other))
  })

/** Those of `others` that `perk` makes a pair with. */
export const partnersOf = (perk: PerkName, others: readonly PerkName[]): PerkName[] =>
  pairsOf(perk, others).flatMap((pair) => PAIRS[pair].filter((name) => name !== perk))

const worksIn = (room: number, name: PerkName): boolean => !isBossRoom(room) || PERKS[name].worksOnBosses === true

/** The perks that act in the present room. */
export const perksAtWork = ({ room, perks }: Expedition): Perk[] =>
  PERK_NAMES.filter((name) => perks.includes(name) && worksIn(room, name)).map((name) => PERKS[name])

/** The perks that can do no more in the present room. */
export function restingPerks(game: Game): PerkName[] {
  const { room, perks, offer } = game.expedition!
  return offer ? [] : perks.filter((name) => !worksIn(room, name) || PERKS[name].isUsedUp?.(game))
}
