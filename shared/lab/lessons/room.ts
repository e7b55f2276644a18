// Don't get shut in. Counting cells is a rule of thumb that sometimes fails, so not every game has to pass.
import { cellAt } from '../../rules/board'
import { startDrawing } from './drawing'
import type { Lesson } from './lesson'
import { isInPocket } from './pocket'

const SIZE = { width: 12, height: 12 }
export const ROOM_FOODS = 15

/** Along the top edge and down the left one. */
const SNAKE = [
  ...Array.from({ length: 11 }, (_, index) => cellAt(SIZE, 0, 11 - index)),
  ...Array.from({ length: 12 }, (_, column) => cellAt(SIZE, column, 0)),
]

export const room: Lesson = {
  seeds: [1, 2, 3, 4, 5, 6],
  needed: 4,
  start: (seed) => startDrawing({ ...SIZE, snake: SNAKE, seed, goal: { type: 'foods', target: ROOM_FOODS } }),
  referee: () => (game) => (!game.outcome && isInPocket(game) ? { type: 'failed', reason: 'pocket' } : undefined),
}
