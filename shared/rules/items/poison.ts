import { letsIn, type ItemRule, type Placed } from './item'

export interface Poison extends Placed {
  readonly kind: 'poison'
}

const CELLS_LOST = 3

/** It costs as many fresh foods as it takes cells, so growing them back gains nothing. */
export const poison: ItemRule<Poison> = {
  layer: 'floor',
  harm: 60,
  meet: letsIn,
  onEnter(item, snake, tick) {
    const owner = tick.game.snakes[snake.seat]
    const cost = Math.min(owner.score, CELLS_LOST * tick.foodPoints(0))
    owner.score -= cost
    tick.remove(item)
    tick.cutTail(snake, CELLS_LOST)
    tick.show('poison', item.cell, cost > 0 ? -cost : undefined)
  },
}
