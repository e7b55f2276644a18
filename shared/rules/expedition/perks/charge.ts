import type { Game } from '../../game'
import { countOf, hasTurned, setCount, type Perk } from './perk'

const RUN_UP = 5

/** True if the snake has Charge, has gone straight for long enough, and is not turning now. */
export function isCharging(game: Game): boolean {
  const [{ facing, heading }] = game.snakes
  return countOf(game, 'charge') >= RUN_UP && facing === heading
}

/** A food at the end of a straight run is worth double. */
export const charge: Perk = {
  price: 18,
  bonus: (game) => Number(isCharging(game)),
  afterMove: ({ game }) =>
    setCount(game, 'charge', hasTurned(game) ? 1 : Math.min(RUN_UP, countOf(game, 'charge') + 1)),
}
