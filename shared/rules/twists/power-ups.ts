import { addItem } from '../contents'
import { stepsFromNow } from '../game'
import { POWERS } from '../items/power-up'
import { findFreeCell, leavesWaysOpen } from '../sites'
import type { Twist } from './twist'

const EVERY_MEALS = 3

/** In steps for each cell of width and height. */
export const POWER_UP_LIFETIME = 1.5

export const powerUps: Twist = {
  hinders: true,
  afterMeal({ game }) {
    if (game.meals % EVERY_MEALS !== 0) return
    const cell = findFreeCell(game, 'power-ups', game.meals, (cell) => leavesWaysOpen(game, cell))
    // They take turns. With no food to draw in or to grow back on, there are only shields.
    const turn = game.foodCount > 0 ? (game.meals / EVERY_MEALS - 1) % POWERS.length : 0
    if (cell !== undefined)
      addItem(game, { kind: 'powerUp', cell, power: POWERS[turn], until: stepsFromNow(game, POWER_UP_LIFETIME) })
  },
}
