import { addItem } from '../contents'
import { obstacleSites } from '../sites'
import { headOf } from '../snake'
import type { Twist } from './twist'

const LEAST_FOODS = 4

export const order: Twist = {
  hinders: true,
  onStart(game) {
    game.foodCount = Math.max(game.foodCount, LEAST_FOODS)
  },
  foodSites: obstacleSites,
  onFood: (game, cell) => addItem(game, { kind: 'numeral', cell, number: game.foodsServed }),
  afterMeal: (tick, eater) => tick.show('order', headOf(eater)),
}
