import { headOf } from '../../snake'
import { extraMealsOf, heal } from '../expedition'
import { countOf, setCount, type Perk } from './perk'

const EXTRA_MEALS = 12

/** Eating well past the goal earns a heart, on leaving the room. */
export const secondWind: Perk = {
  price: 18,
  afterMeal(tick, eater) {
    if (extraMealsOf(tick.game) < EXTRA_MEALS || countOf(tick.game, 'secondWind') > 0) return
    setCount(tick.game, 'secondWind', 1)
    tick.show('perk', headOf(eater))
  },
  onLeave: (game) => countOf(game, 'secondWind') > 0 && heal(game),
}
