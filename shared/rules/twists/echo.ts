import { wayBetween } from '../board'
import { addItem } from '../contents'
import { tailOf } from '../snake'
import type { Twist } from './twist'

/** The steps by which the echo's head follows the tail. */
const GAP = 6
const LONGEST = 40

export const echo: Twist = {
  hinders: true,
  afterMove({ game }, snake, left) {
    if (left === undefined) return
    const [way, length] = [wayBetween(game, left, tailOf(snake)), Math.min(snake.length, LONGEST)]
    addItem(game, { kind: 'footprint', cell: left, seat: snake.seat, way, length, until: game.steps + GAP })
  },
  afterMeal: (tick, eater) => tick.show('echo', tailOf(eater)),
}
