// Reach the food. The snake is only a head, so that four comparisons are enough: it has no neck to turn back into.
import { cellAt, distance, type Cell } from '../../rules/board'
import { headOf, trackOf } from '../../rules/snake'
import { pick, startDrawing } from './drawing'
import type { Lesson } from './lesson'

const SIZE = { width: 11, height: 11 }
const MIDDLE = 5
/** Where the food lies from the head, in columns and rows. */
const QUARTERS = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
]

export const food: Lesson = {
  seeds: [1, 2, 3, 4, 5, 6],
  needed: 6,
  start(seed) {
    const [across, down] = QUARTERS[seed % QUARTERS.length]
    const cellToward = (sign: number, purpose: string) =>
      cellAt(
        SIZE,
        MIDDLE + sign * across * (1 + pick(seed, purpose, 4, 0)),
        MIDDLE + sign * down * (1 + pick(seed, purpose, 4, 1)),
      )
    return startDrawing({
      ...SIZE,
      snake: [cellToward(-1, 'head')],
      food: cellToward(1, 'food'),
      goal: { type: 'eatAll' },
    })
  },
  referee: () => (game) => {
    if (game.outcome) return undefined
    const [snake] = game.snakes
    const stepsFrom = (cell: Cell) => distance(game, cell, game.foods[0])
    const isNearer = stepsFrom(headOf(snake)) < stepsFrom(trackOf(snake, 2)[1])
    return isNearer ? undefined : { type: 'failed', reason: 'away' }
  },
}
