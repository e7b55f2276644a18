import { fullLengthOf } from '../expedition'
import { countOf, dropFood, setCount, type Perk } from './perk'

const CELLS_PER_FOOD = 3

/**
 * Tail that is lost in a room, or was spent just before it, comes back as food. Its count is the length that the snake would have
 * had without the losses that are still to come back, less the room's meals.
 */
export const compost: Perk = {
  price: 12,
  onStart(game) {
    const { length, spent } = game.expedition!.brought
    setCount(game, 'compost', length + spent)
  },
  afterStep(tick) {
    const { game } = tick
    const count = countOf(game, 'compost')
    const lost = count + game.meals - fullLengthOf(game)
    if (lost >= CELLS_PER_FOOD && dropFood(tick)) setCount(game, 'compost', count - CELLS_PER_FOOD)
  },
}
