import { addItem } from '../contents'
import { starLifetime } from '../items/star'
import { drawFreeCell } from '../sites'
import type { Twist } from './twist'

const EVERY_MEALS = 5

export const bonus: Twist = {
  afterMeal({ game }) {
    if (game.meals % EVERY_MEALS !== 0 || game.freeCells === 0) return
    const cell = drawFreeCell(game, 'bonus', game.meals)
    addItem(game, { kind: 'star', cell, until: game.steps + starLifetime(game.setup) })
  },
}
