import { distance } from '../../board'
import { allItems } from '../../game'
import { headOf } from '../../snake'
import { gainTail } from '../tail'
import { clearBramble, type Perk } from './perk'

/** In moves from the head. */
const REACH = 4

/** Each meal cuts the brambles round it, and each of those adds a cell of tail. */
export const pruner: Perk = {
  price: 15,
  onMeal(tick, eater) {
    const { game } = tick
    for (const item of allItems(game)) {
      if (item.kind !== 'bramble' || distance(game, item.cell, headOf(eater)) > REACH) continue
      clearBramble(tick, item)
      gainTail(game, 1)
    }
  },
}
