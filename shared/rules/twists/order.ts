import { addItem } from '../contents'
import { obstacleSites } from '../sites'
import { headOf } from '../snake'
import type { Twist } from './twist'

export const order: Twist = {
  hinders: true,
  leastFoods: 4,
  foodSites: obstacleSites,
  onFood: (game, cell) => addItem(game, { kind: 'numeral', cell, number: game.foodsServed }),
  afterMeal: (tick, eater) => tick.show('order', headOf(eater)),
}
