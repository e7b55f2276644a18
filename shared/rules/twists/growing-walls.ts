import { addItem } from '../contents'
import { findFreeCell, obstacleSites } from '../sites'
import type { Twist } from './twist'

const EVERY_MEALS = 2

export const growingWalls: Twist = {
  cellsTaken: (meals) => meals / EVERY_MEALS,
  afterMeal({ game }) {
    if (game.meals % EVERY_MEALS !== 0) return
    const cell = findFreeCell(game, 'growing-walls', game.meals, obstacleSites(game))
    if (cell !== undefined) addItem(game, { kind: 'wall', cell, since: game.steps })
  },
}
