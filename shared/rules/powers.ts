// What a snake's power-ups do while it has them.
import { DIRECTIONS, distance, type Cell } from './board'
import { restStepsOf } from './game'
import { MAGNET_REACH } from './items/power-up'
import { verdictAt } from './movement'
import { headOf, snakesOf, type Snake } from './snake'
import type { Tick } from './tick'

/** A shield takes one crash, and the player's snakes rest while they find another way. */
export function spendShield(tick: Tick, snake: Snake): boolean {
  // Twins that crash in the same step share it: the second is resting by now.
  if (!snake.hasShield) return snake.rest > 0
  for (const own of snakesOf(tick.game, snake.seat)) {
    own.hasShield = false
    own.rest = 1 + restStepsOf(tick.game)
  }
  tick.show('power-ups', headOf(snake))
  return true
}

/** A magnet draws in any food within its reach that nothing guards. */
export function useMagnet(tick: Tick, snake: Snake): void {
  const { game } = tick
  if (game.steps > snake.magnetUntil) return
  const isDrawn = (food: Cell) =>
    distance(game, headOf(snake), food) <= MAGNET_REACH &&
    DIRECTIONS.every((way) => verdictAt(game, food, way) === 'enter')
  for (const food of game.foods.filter(isDrawn)) tick.swallow(snake, food)
}
