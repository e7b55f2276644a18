import { letsIn, type ItemRule, type Placed } from './item'

export interface Exit extends Placed {
  readonly kind: 'exit'
  /** The exit opens at 0, and is plain floor until then. */
  readonly foodsLeft: number
}

export const exit: ItemRule<Exit> = {
  layer: 'floor',
  isHarmless: true,
  isFixture: true,
  meet: letsIn,
  aims: (exits, { seat }) => exits.filter(({ foodsLeft }) => foodsLeft === 0 && seat === 0),
  afterMoves(item, tick) {
    const foodsLeft = Math.max(0, item.foodsLeft - tick.eaters.filter(({ seat }) => seat === 0).length)
    if (foodsLeft === item.foodsLeft) return
    tick.remove(item)
    tick.add({ ...item, foodsLeft })
    if (foodsLeft === 0) tick.show('exit', item.cell)
  },
}
