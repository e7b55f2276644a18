import { DIRECTIONS } from '../board'
import { lookAhead, shorten } from '../movement'
import type { Twist } from './twist'

/** A blocked snake waits. One with no way out at all sheds a cell of its tail each step, until it has one. */
export const peaceful: Twist = {
  immortal: true,
  keepsPlainBoard: true,
  onCrash({ game }, snake) {
    const isTrapped = DIRECTIONS.every((way) => lookAhead(game, snake, way) === undefined)
    if (isTrapped && snake.length > 1) shorten(game, snake)
    return 'spared'
  },
}
