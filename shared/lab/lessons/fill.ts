// Fill a small board. Both sides are even and the snake is only a head, so any round trip will do, in either direction.
import { hungerLimitOf } from '../game-state'
import { pick, startDrawing } from './drawing'
import type { Lesson } from './lesson'
import { isInPocket } from './pocket'

const SIZES = [
  { width: 6, height: 6 },
  { width: 8, height: 6 },
  { width: 8, height: 8 },
]

export const fill: Lesson = {
  seeds: [0, 1, 2],
  needed: 3,
  start(seed) {
    const size = SIZES[seed % SIZES.length]
    const head = pick(seed, 'head', size.width * size.height)
    return startDrawing({ ...size, snake: [head], seed, goal: { type: 'fill' } })
  },
  referee: () => (game) => {
    if (game.outcome) return undefined
    if (game.snakes[0].idle >= hungerLimitOf(game)) return { type: 'failed', reason: 'missed' }
    return isInPocket(game) ? { type: 'failed', reason: 'pocket' } : undefined
  },
}
