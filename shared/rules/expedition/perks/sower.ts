import { allItems } from '../../game'
import { trackOf } from '../../snake'
import { countOf, hasTurned, MOST_FOODS, setCount, type Perk } from './perk'

const EVERY_TURNS = 5
const RIPENS_IN_STEPS = 12

/** Every fifth turn leaves a seedling at its corner. */
export const sower: Perk = {
  price: 18,
  afterMove(tick, snake) {
    const { game } = tick
    if (!hasTurned(game)) return
    const turns = (countOf(game, 'sower') + 1) % EVERY_TURNS
    setCount(game, 'sower', turns)
    const [, cell] = trackOf(snake, 2)
    if (turns > 0 || game.items.has(cell)) return
    const growing = allItems(game).filter(({ kind }) => kind === 'seedling')
    if (game.foods.length + growing.length < MOST_FOODS)
      tick.add({ kind: 'seedling', cell, ripeAt: game.steps + RIPENS_IN_STEPS })
  },
}
