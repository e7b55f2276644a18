import { clampLevel } from '../speed'
import type { Twist } from './twist'

const MEALS_PER_LEVEL = 4

export const rush: Twist = {
  keepsPlainBoard: true,
  afterMeal({ game }) {
    if (game.meals % MEALS_PER_LEVEL === 0) game.level = clampLevel(game.level + 1)
  },
}
