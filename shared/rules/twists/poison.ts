import { addItem } from '../contents'
import { stepsFromNow } from '../game'
import { findCellAround, obstacleSites } from '../sites'
import type { Twist } from './twist'

/** In steps for each cell of width and height. Long enough for several to be out at once. */
const LIFETIME = 2.5

export const poison: Twist = {
  hinders: true,
  onFood(game, food) {
    const cell = findCellAround(game, 'poison', food, [1, 2], obstacleSites(game))
    if (cell !== undefined) addItem(game, { kind: 'poison', cell, until: stepsFromNow(game, LIFETIME) })
  },
}
