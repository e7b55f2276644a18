import { hasPerk } from '../expedition'
import { isHugging } from './hugger'
import { countOf, setCount, type Perk } from './perk'

const LASTS_STEPS = 12

/** A food is worth double soon after the last. With Hugger, steps beside a wall do not count. */
export const streak: Perk = {
  price: 20,
  bonus: (game) => Number(countOf(game, 'streak') > 0),
  afterMove({ game }) {
    const isHeld = hasPerk(game, 'hugger') && isHugging(game)
    if (!isHeld) setCount(game, 'streak', Math.max(0, countOf(game, 'streak') - 1))
  },
  afterMeal: ({ game }) => setCount(game, 'streak', LASTS_STEPS),
}
