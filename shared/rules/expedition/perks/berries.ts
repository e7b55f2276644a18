import { countOf, dropFood, setCount, type Perk } from './perk'

const EVERY_BRAMBLES = 3

/** Every third bramble bears a food. So does any that is cleared: see `clearBramble`. */
export const berries: Perk = {
  price: 15,
  onBramble(tick, cell) {
    const brambles = countOf(tick.game, 'berries') + 1
    setCount(tick.game, 'berries', brambles)
    if (brambles % EVERY_BRAMBLES === 0) dropFood(tick.game, cell)
  },
}
