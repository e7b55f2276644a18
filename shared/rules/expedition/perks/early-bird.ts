import { extraMealsOf } from '../expedition'
import { gainTail } from '../tail'
import type { Perk } from './perk'

const CELLS = 12

/** A snake that leaves with no food beyond the goal is paid in tail. */
export const earlyBird: Perk = {
  price: 12,
  isUsedUp: (game) => extraMealsOf(game) > 0,
  onLeave: (game) => extraMealsOf(game) === 0 && gainTail(game, CELLS),
}
