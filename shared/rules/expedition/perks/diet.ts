import { loseTail } from '../tail'
import type { Perk } from './perk'

/** Every second food adds no length, and is worth double: less danger, and less to spend. */
export const diet: Perk = {
  price: 12,
  bonus: ({ meals }) => meals % 2,
  afterMeal: ({ game }) => game.meals % 2 === 0 && loseTail(game, 1),
}
