import { neighbour } from '../../board'
import { Tile } from '../../game'
import { entryFrom } from '../../movement'
import { headOf } from '../../snake'
import { isCharging } from './charge'
import type { Perk } from './perk'

const REACH = 3

/** Eats the first food straight ahead, within a few cells. With Charge, a charging snake's tongue crosses the room. */
export const tongue: Perk = {
  price: 24,
  afterMove(tick, snake) {
    const { game } = tick
    const reach = isCharging(game) ? game.width : REACH
    for (let [from, cells] = [headOf(snake), 0]; cells < reach; cells++) {
      const cell = entryFrom(game, from, snake.heading)
      // It goes through no portal and no body.
      if (cell === undefined || cell !== neighbour(game, from, snake.heading) || game.grid[cell] === Tile.snake) return
      if (game.grid[cell] === Tile.food) {
        tick.show('tongue', cell)
        return tick.swallow(snake, cell)
      }
      from = cell
    }
  },
}
