import type { Game } from '../game'
import { headOf, isTwin, snakesOf } from '../snake'
import type { Twist } from './twist'

/** So many cells count as a meal, for the records and for the twists that go by meals. */
const CELLS_PER_MEAL = 12

function scoreByCells(game: Game, seat: number): void {
  game.snakes[seat].score = snakesOf(game, seat).reduce((cells, { length }) => cells + length, 0)
}

export const trail: Twist = {
  growsUnfed: true,
  onStart(game) {
    game.foodCount = 0
    for (const snake of game.snakes) {
      snake.growth = Infinity
      scoreByCells(game, snake.seat)
    }
  },
  afterMove(tick, snake) {
    scoreByCells(tick.game, snake.seat)
    if (isTwin(tick.game, snake) || snake.length % CELLS_PER_MEAL !== 0) return
    tick.countMeal(snake)
    tick.show('trail', headOf(snake))
  },
}
