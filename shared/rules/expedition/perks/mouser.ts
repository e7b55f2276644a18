import { addItem } from '../../contents'
import type { Perk } from './perk'

/** Food is worth double, and any that nothing guards is a mouse. */
export const mouser: Perk = {
  price: 20,
  onFood(game, cell) {
    // Ice may have moved the food away.
    if (game.foods.includes(cell) && !game.items.has(cell)) addItem(game, { kind: 'mouse', cell })
  },
  bonus: () => 1,
}
