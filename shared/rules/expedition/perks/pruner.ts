import { distance } from '../../board'
import { allItems } from '../../game'
import { headOf } from '../../snake'
import { clearBramble, type Perk } from './perk'

/** In moves from the head. */
const REACH = 4

/** Each meal clears the brambles round it. */
export const pruner: Perk = {
  price: 15,
  onMeal(tick, eater) {
    for (const item of allItems(tick.game))
      if (item.kind === 'bramble' && distance(tick.game, item.cell, headOf(eater)) <= REACH) clearBramble(tick, item)
  },
}
