// Starting an expedition, and the steps between its rooms.
import type { Game, GameEvent } from '../game'
import {
  awaitsRetry,
  canAfford,
  FIRST_LENGTH,
  fullLengthOf,
  heal,
  mostHearts,
  update,
  type Door,
  type Expedition,
  type Rank,
  type Ware,
} from './expedition'
import { firstDoor, perkWares, services } from './offer'
import { perksAtWork } from './perks'
import { createRoom } from './room'
import { loseTail } from './tail'

const FRESH_ROOM = { openedAt: undefined, heat: 0, outside: 0, counts: {}, offer: undefined, rerolls: 0, spent: 0 }

export function createExpedition(seed: number, rank: Rank): Game {
  const brought = { length: FIRST_LENGTH, score: 0, meals: 0, spent: 0 }
  const hearts = mostHearts({ rank })
  return createRoom({ ...FRESH_ROOM, seed, rank, room: 1, hearts, perks: [], path: [firstDoor(seed)], brought }, 0, 0)
}

/** Makes `game` the start of a room, in place, since a run, a loop and a timeline all hold on to it. */
function layOut(game: Game, changes: Partial<Expedition>): void {
  Object.assign(game, createRoom({ ...game.expedition!, ...FRESH_ROOM, ...changes }, game.steps, game.playMs))
}

function enter(game: Game, door: Door): void {
  const { room, path, brought, spent } = game.expedition!
  const [{ score, meals }] = game.snakes
  layOut(game, {
    room: room + 1,
    path: [...path, door],
    brought: { length: fullLengthOf(game), score, meals: brought.meals + meals, spent },
  })
}

function retry(game: Game): void {
  const expedition = game.expedition!
  const { brought } = expedition
  const scores = perksAtWork(expedition).map((perk) => perk.scoreAfterCrash?.(game) ?? 0)
  layOut(game, { brought: { ...brought, score: Math.max(brought.score, ...scores) } })
}

function buy(game: Game, ware: Ware): void {
  const { perks, offer = [], rerolls, spent } = game.expedition!
  loseTail(game, ware.price)
  update(game, { spent: spent + ware.price, rerolls: rerolls + Number(ware.type === 'reroll') })
  if (ware.type === 'perk') update(game, { perks: [...perks, ware.perk] })
  if (ware.type === 'heart') heal(game)
  const left = (type: string) => offer.filter((choice) => choice.type === type && choice !== ware)
  const onSale = ware.type === 'reroll' ? perkWares(game.expedition!, offer) : left('perk')
  const goods = [...left('door'), ...onSale]
  update(game, { offer: [...goods, ...services(game.expedition!, goods)] })
}

/** After a crash the only choice is 0, which starts the room again. */
export function canChoose(game: Game, index: number): boolean {
  const choice = game.expedition?.offer?.[index]
  return choice ? canAfford(fullLengthOf(game), choice) : awaitsRetry(game) && index === 0
}

/** Takes a choice that `canChoose` allows. It counts as a step that takes no time, so that a replay can stop at it. */
export function choose(game: Game, index: number): GameEvent[] {
  const choice = game.expedition!.offer?.[index]
  game.snakes[0].lastStep = ++game.steps
  if (!choice) retry(game)
  else if (choice.type === 'door') enter(game, choice)
  else buy(game, choice)
  return choice && choice.type !== 'door' ? [{ type: 'bought' }] : []
}
