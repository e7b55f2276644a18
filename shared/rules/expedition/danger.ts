// How a room turns on a snake that stays. From the moment that the exit opens, each meal and each stretch of time adds one heat.
import { neighbour, type Cell } from '../board'
import { blockAt, laneFrom, threaten } from '../bosses/moves'
import { chance } from '../chance'
import { itemAt, type Game } from '../game'
import { findFreeCell, obstacleSites } from '../sites'
import { headOf } from '../snake'
import type { Tick } from '../tick'
import { extraMealsOf, update, type Expedition } from './expedition'
import { perksAtWork } from './perks'

/** Each danger joins those before it, at that heat. */
export const DANGERS = { brambles: 0, haste: 8, rocks: 16, storm: 26 }
export type Danger = keyof typeof DANGERS

const STEPS_PER_HEAT = 25
/** No bramble sprouts within so many cells straight ahead of the head. */
const CLEAR_AHEAD = 7
/** In steps. */
const ROCKS = { every: 14, inStorm: 5, warning: 6, lasts: 2 }

export const hasDanger = ({ openedAt, heat }: Pick<Expedition, 'openedAt' | 'heat'>, danger: Danger): boolean =>
  openedAt !== undefined && heat >= DANGERS[danger]

/** The speed levels that the room's dangers add. */
export const hasteOf = (expedition: Expedition): number =>
  Number(hasDanger(expedition, 'haste')) + Number(hasDanger(expedition, 'storm'))

function sproutBramble(tick: Tick, n: number): void {
  const { game } = tick
  const [snake] = game.snakes
  const [isFair, ahead] = [obstacleSites(game), laneFrom(game, headOf(snake), snake.facing).slice(0, CLEAR_AHEAD)]
  const cell = findFreeCell(game, 'bramble', n, (cell) => !ahead.includes(cell) && isFair(cell))
  if (cell === undefined) return
  tick.add({ kind: 'bramble', cell, since: game.steps })
  tick.show('bramble', cell)
  for (const perk of perksAtWork(game.expedition!)) perk.onBramble?.(tick, cell)
}

/**
 * On four cells round a food, but never on the exit. In a storm every second fall is on the head instead, and the rocks lie ever
 * longer, so that no snake can stay for good.
 */
function dropRocks(tick: Tick): void {
  const { game } = tick
  const stormHeat = game.expedition!.heat - DANGERS.storm
  const isAimed = stormHeat >= 0 && game.steps % 2 === 0
  const target = (isAimed ? undefined : game.foods.at(0)) ?? headOf(game.snakes[0])
  const shifted = (cell: Cell, way: 'up' | 'left') =>
    chance(game.setup.seed, way, game.steps) < 0.5 ? (neighbour({ ...game, wraps: false }, cell, way) ?? cell) : cell
  const cells = blockAt(game, shifted(shifted(target, 'up'), 'left'), 2).filter((cell) => !itemAt(game, cell, 'exit'))
  threaten(tick, cells, 'rock', ROCKS.warning, ROCKS.lasts + 2 * Math.max(0, stormHeat))
}

const dangerCount = (expedition: Expedition): number =>
  (Object.keys(DANGERS) as Danger[]).filter((danger) => hasDanger(expedition, danger)).length

const isGoalReached = ({ stage, snakes }: Game): boolean =>
  stage!.goal.type === 'exit' && snakes[0].meals >= stage!.goal.target

/** Runs after each step in a room that has an exit. */
export function stirRoom(tick: Tick): void {
  const { game } = tick
  const before = game.expedition!
  if (before.openedAt === undefined) {
    if (isGoalReached(game)) update(game, { openedAt: game.steps })
    return
  }
  const stayed = game.steps - before.openedAt
  const heat = extraMealsOf(game) + Math.floor(stayed / STEPS_PER_HEAT)
  if (heat > before.heat) update(game, { heat })
  const now = game.expedition!
  const perHeat = hasDanger(now, 'rocks') ? 2 : 1
  for (let n = perHeat * before.heat; n < perHeat * heat; n++) sproutBramble(tick, n)
  if (dangerCount(now) > dangerCount(before)) tick.show('danger', headOf(game.snakes[0]))
  if (hasDanger(now, 'rocks') && stayed % (hasDanger(now, 'storm') ? ROCKS.inStorm : ROCKS.every) === 0) dropRocks(tick)
}
