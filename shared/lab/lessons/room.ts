// Don't get shut in. Counting cells is a rule of thumb that sometimes fails, so not every game has to pass.
import { cellAt } from '../../rules/board'
import { startDrawing } from './drawing'
import type { Lesson } from './lesson'
import { isInPocket } from './pocket'

const SIZE = { width: 10, height: 10 }
const ALONG = [0, 1, 2, 3, 4, 5, 6, 7, 8]

/** From the head: up the left edge, along the top and down the right. */
const SNAKE = [
  ...ALONG.map((step) => cellAt(SIZE, 0, 9 - step)),
  ...ALONG.map((step) => cellAt(SIZE, step, 0)),
  ...ALONG.map((step) => cellAt(SIZE, 9, step)),
]

export const room: Lesson = {
  // In each, the bots of the earlier lessons get shut in.
  seeds: [13, 15, 21, 25, 41, 43],
  needed: 4,
  start: (seed) => startDrawing({ ...SIZE, snake: SNAKE, seed, goal: { type: 'foods', target: 8 } }),
  referee: () => (game) => (!game.outcome && isInPocket(game) ? { type: 'failed', reason: 'pocket' } : undefined),
}
