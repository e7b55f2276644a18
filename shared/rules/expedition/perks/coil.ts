import { itemAt } from '../../game'
import { ringRound } from '../../items/burr'
import type { Perk } from './perk'

const TIMES = 4

/** A ring of the body takes the uncaged foods inside it, at several times their worth. */
export const coil: Perk = {
  price: 15,
  afterMove(tick, snake) {
    const { game } = tick
    for (const food of game.foods.filter((cell) => !itemAt(game, cell, 'cage'))) {
      if (!ringRound(game, snake, food)) continue
      tick.show('lasso', food)
      tick.swallow(snake, food, TIMES * tick.foodPoints(0))
    }
  },
}
