import { fullLengthOf } from '../expedition'
import { countOf, growTruffle, setCount, type Perk } from './perk'

const CELLS_PER_TRUFFLE = 4

/**
 * Tail that is lost in a room, or was spent just before it, comes back as truffles, which stay until they are eaten. Its count is
 * the length that the snake would have had without the losses that are still to come back, less the room's meals.
 */
export const compost: Perk = {
  price: 12,
  onStart(game) {
    const { length, spent } = game.expedition!.brought
    setCount(game, 'compost', length + spent)
  },
  afterStep({ game }) {
    const count = countOf(game, 'compost')
    if (count + game.meals - fullLengthOf(game) < CELLS_PER_TRUFFLE) return
    growTruffle(game)
    setCount(game, 'compost', count - CELLS_PER_TRUFFLE)
  },
}
