import type { Game } from '../game'
import { shorten } from '../movement'
import { fullLengthOf, LEAST_LENGTH, update } from './expedition'

/** Takes so many cells off the snake, first from the part that is still outside the door. */
export function loseTail(game: Game, cells: number): void {
  const [snake] = game.snakes
  for (let lost = 0; lost < cells && fullLengthOf(game) > LEAST_LENGTH; lost++) {
    const { outside } = game.expedition!
    if (outside > 0) update(game, { outside: outside - 1 })
    else if (snake.growth > 0) snake.growth--
    else shorten(game, snake)
  }
}

export function gainTail({ snakes: [snake] }: Game, cells: number): void {
  snake.growth += cells
}
