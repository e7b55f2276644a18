// Never crash. Looking one step ahead cannot keep a snake from being shut in, so that is forgiven until a later lesson.
import { cellAt, DIRECTIONS } from '../../rules/board'
import { lookAhead } from '../../rules/movement'
import { pick, startDrawing } from './drawing'
import type { Lesson } from './lesson'

const SIZE = { width: 10, height: 10 }

export const alive: Lesson = {
  // Between them, these catch a bot that forgets any one edge, or the tail's tip.
  seeds: [25, 3, 24, 5, 11],
  needed: 5,
  start(seed) {
    const row = 2 + pick(seed, 'row', 6)
    const snake = [4, 3, 2].map((column) => cellAt(SIZE, column, row))
    return startDrawing({ ...SIZE, snake, seed, goal: { type: 'foods', target: 10 } })
  },
  referee: () => (game, triedToReverse) => {
    const [snake] = game.snakes
    if (!snake.alive && triedToReverse) return { type: 'failed', reason: 'neck' }
    if (!snake.alive) return { type: 'failed', reason: snake.crash?.cause === 'self' ? 'body' : 'edge' }
    const isShutIn = DIRECTIONS.every((way) => lookAhead(game, snake, way) === undefined)
    return isShutIn && !game.outcome ? { type: 'passed' } : undefined
  },
}
