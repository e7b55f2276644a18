// What is offered between two rooms. It follows from the seed and from the choices so far.
import { chance } from '../chance'
import { rotated } from '../sites'
import type { TwistName } from '../twists'
import { exclusionIn } from '../twists/exclusions'
import {
  hasRule,
  isBossRoom,
  mostHearts,
  ROOMS,
  ROOMS_PER_WORLD,
  tierOf,
  type Choice,
  type Door,
  type Expedition,
  type Reward,
  type Ware,
  type World,
} from './expedition'
import { LAYOUTS } from './layouts'
import { pairsOf, PERK_NAMES, PERKS, type PerkName } from './perks'

/** A run goes through one world of each tier. */
const TIERS: World[][] = [
  ['orchard', 'shore'],
  ['farm', 'glacier'],
  ['cavern', 'sky'],
]

const TWISTS_OF: Record<World, TwistName[]> = {
  orchard: ['poison', 'keys', 'mice', 'prowlers'],
  shore: ['shells', 'portals', 'arrows', 'poison'],
  farm: ['mice', 'crates', 'order', 'prowlers', 'poison'],
  glacier: ['ice', 'moult', 'shells', 'portals', 'keys'],
  cavern: ['prowlers', 'dark', 'moult', 'keys', 'poison'],
  sky: ['portals', 'arrows', 'order', 'prowlers', 'ice'],
}

const PERKS_ON_SALE = 3
/** In cells of tail. Each reroll in one offer costs that much more, and each perk that is owned makes the others dearer. */
const PRICES = { heart: 10, reroll: 3, perPerkOwned: 2 }
const TAIL_REWARDS = { fair: 14, large: 25 }

type RoomSeed = Pick<Expedition, 'seed' | 'room'>

/** The list in an order that depends on the seed, the room and the purpose. */
const shuffled = <Member>(list: readonly Member[], { seed, room }: RoomSeed, purpose: string): Member[] =>
  list
    .map((member, index) => ({ member, place: chance(seed, purpose, room, index) }))
    .sort((a, b) => a.place - b.place)
    .map(({ member }) => member)

/** Each door begins at another place in the world's twists, so that the doors differ. */
function twistsFor(world: World, count: number, run: RoomSeed, place: number): TwistName[] {
  const twists: TwistName[] = []
  for (const twist of rotated(shuffled(TWISTS_OF[world], run, 'twists'), [0, 0.25, 0.65][place]))
    if (twists.length < count && !exclusionIn([...twists, twist])) twists.push(twist)
  return twists
}

/** The first room has no twist and no reward, so that it teaches one thing. */
export function firstDoor(seed: number): Door {
  const run = { seed, room: 0 }
  const [world] = shuffled(TIERS[0], run, 'world')
  const [layout] = shuffled([...LAYOUTS[world].keys()], run, 'layout')
  return { type: 'door', world, layout, twists: [] }
}

/** `firstRoom` is where the perk would begin to act. None is offered that never could: the last room is a boss's. */
const perksLacking = (expedition: Expedition, purpose: string, firstRoom: number): PerkName[] =>
  shuffled(PERK_NAMES, expedition, purpose).filter(
    (perk) => !expedition.perks.includes(perk) && (firstRoom < ROOMS || PERKS[perk].worksOnBosses),
  )

/** If the player has bought every perk, tail stands in. */
function perkReward(expedition: Expedition): Reward {
  const perk = perksLacking(expedition, 'prize', expedition.room + 2).at(0)
  return perk ? { type: 'perk', perk } : { type: 'tail', cells: TAIL_REWARDS.large }
}

/** A calm boss and a fierce one. After the last, only tail is still of use. */
function bossDoors(expedition: Expedition): Door[] {
  const door = { type: 'door' as const, world: expedition.path.at(-1)!.world, twists: [] }
  const isLast = expedition.room + 1 === ROOMS
  return [
    { ...door, reward: isLast ? undefined : { type: 'shield' } },
    { ...door, isFierce: true, reward: isLast ? { type: 'tail', cells: TAIL_REWARDS.large } : perkReward(expedition) },
  ]
}

/** Each door has one more twist than the one before, and a richer reward. After a boss they lead to different worlds. */
function roomDoors(expedition: Expedition): Door[] {
  const { room, path, hearts } = expedition
  const tier = tierOf(room + 1)
  const isNewWorld = room % ROOMS_PER_WORLD === 0
  const worlds = isNewWorld ? shuffled(TIERS[tier], expedition, 'world') : [path.at(-1)!.world]
  const small: Reward[] = [{ type: 'shield' }, { type: 'truffles' }]
  const fair: Reward[] = [{ type: 'feast' }, { type: 'sale' }, { type: 'tail', cells: TAIL_REWARDS.fair }]
  const offersHeart =
    hearts < mostHearts(expedition) &&
    !hasRule(expedition, 'noHealer') &&
    chance(expedition.seed, 'healing', room) < 0.5
  const rewards: Reward[] = [
    offersHeart ? { type: 'heart' } : shuffled(small, expedition, 'reward')[0],
    shuffled(fair, expedition, 'richer')[0],
    perkReward(expedition),
  ]
  // The first offer has two doors, so that it is quickly understood.
  const places = room === 1 ? [0, 1] : [0, 1, 2]
  return places.map((place) => {
    const world = worlds[place % worlds.length]
    const fresh = [...LAYOUTS[world].keys()].filter((index) =>
      path.every((door) => door.world !== world || door.layout !== index),
    )
    const count = Number(tier > 0) + place
    return {
      type: 'door',
      world,
      layout: shuffled(fresh, expedition, 'layout')[place],
      twists: twistsFor(world, count, expedition, place),
      reward: rewards[place],
    }
  })
}

/** The first offer is a sale, so that a newcomer can buy something, and so is each after a boss. */
const isOnSale = ({ room, path }: Expedition): boolean =>
  room === 1 || isBossRoom(room) || path.at(-1)!.reward?.type === 'sale'

/**
 * The perks for sale. One of them makes a pair with a perk that the player has, if any does. No door's prize is among them. The cheapest is
 * always at half price, so that a short snake still has something to weigh.
 */
export function perkWares(expedition: Expedition, others: readonly Choice[]): Ware[] {
  const shown = others.map((choice) => (choice.type === 'door' ? choice.reward : choice))
  const lacking = perksLacking(expedition, `wares ${expedition.rerolls}`, expedition.room + 1).filter(
    (perk) => !shown.some((other) => other?.type === 'perk' && other.perk === perk),
  )
  const partner = lacking.find((perk) => pairsOf(perk, expedition.perks).length > 0)
  const perks = [...new Set([...(partner ? [partner] : []), ...lacking])].slice(0, PERKS_ON_SALE)
  const bargain = perks.toSorted((a, b) => PERKS[a].price - PERKS[b].price).at(0)
  return perks.map((perk) => {
    const price = PERKS[perk].price + PRICES.perPerkOwned * expedition.perks.length
    const isHalved = perk === bargain || isOnSale(expedition)
    return { type: 'perk', perk, ...(isHalved ? { price: Math.ceil(price / 2), usualPrice: price } : { price }) }
  })
}

/** A heart, for as long as the snake is hurt, and a reroll, for as long as it would bring perks that are not among `others`. */
export function services(expedition: Expedition, others: readonly Choice[]): Ware[] {
  const sellsHeart = expedition.hearts < mostHearts(expedition) && !hasRule(expedition, 'noHealer')
  const heart: Ware = { type: 'heart', price: PRICES.heart }
  const reroll: Ware = { type: 'reroll', price: PRICES.reroll * (expedition.rerolls + 1) }
  return [...(sellsHeart ? [heart] : []), ...(perkWares(expedition, others).length > 0 ? [reroll] : [])]
}

/** For an expedition that has just left its room. */
export function offerFor(expedition: Expedition): Choice[] {
  const doors = isBossRoom(expedition.room + 1) ? bossDoors(expedition) : roomDoors(expedition)
  const goods = [...doors, ...perkWares(expedition, doors)]
  return [...goods, ...services(expedition, goods)]
}
