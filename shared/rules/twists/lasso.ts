import { distance, type Cell } from '../board'
import { addItem } from '../contents'
import { cellsNearHeads, findCellAround, isInClearing } from '../sites'
import type { Twist } from './twist'

/** Seven cells make the smallest ring. */
const LEAST_LENGTH = 10
/** A food is served so near to another that one ring can hold both, if there is room. */
const NEAR_FOOD = 5

export const lasso: Twist = {
  hinders: true,
  leastFoods: 3,
  foodSites(game) {
    const near = cellsNearHeads(game)
    const isSite = (cell: Cell) => !near.has(cell) && isInClearing(game, cell)
    const isNearFood = (cell: Cell) =>
      game.foods.some((food) => distance(game, food, cell) <= NEAR_FOOD) && isSite(cell)
    const hasRoom = game.foods.some((food) => findCellAround(game, 'lasso', food, [2, NEAR_FOOD], isSite) !== undefined)
    return hasRoom && game.foodsServed % 2 === 1 ? isNearFood : isSite
  },
  onFood: (game, cell) => addItem(game, { kind: 'burr', cell }),
  afterStep({ game }) {
    for (const snake of game.snakes) snake.growth = Math.max(snake.growth, LEAST_LENGTH - snake.length)
  },
}
