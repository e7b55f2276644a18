import { restStepsOf } from '../../game'
import { effectUntil, headOf } from '../../snake'
import { fullLengthOf } from '../expedition'
import { loseTail } from '../tail'
import { countOf, setCount, type Perk } from './perk'

/** A shorter snake has no tail to drop. */
const LEAST_LENGTH = 10

/** Once in each room, a crash costs half of the snake and no heart. A shield goes first. */
export const lizard: Perk = {
  price: 30,
  worksOnBosses: true,
  isUsedUp: (game) => countOf(game, 'lizard') > 0 || fullLengthOf(game) < LEAST_LENGTH,
  onCrash(tick, snake) {
    const { game } = tick
    if (lizard.isUsedUp!(game) || effectUntil(snake, 'shield') > game.steps) return undefined
    setCount(game, 'lizard', 1)
    loseTail(game, fullLengthOf(game) >> 1)
    snake.rest = 1 + restStepsOf(game)
    tick.show('perk', headOf(snake))
    return 'spared'
  },
}
