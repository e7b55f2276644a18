import { headOf } from '../snake'
import type { Twist } from './twist'

export const lace: Twist = {
  hasHoles: true,
  afterMove(tick, snake) {
    if (tick.game.crossings.includes(headOf(snake))) tick.show('lace', headOf(snake))
  },
}
