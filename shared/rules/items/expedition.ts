// The items of an expedition's rooms. A stage can have brambles too.
import { Tile } from '../game'
import { kills, letsIn, type ItemRule, type Placed } from './item'

/** Where the snake came in. */
export interface Entrance extends Placed {
  readonly kind: 'entrance'
}

export const entrance: ItemRule<Entrance> = { layer: 'floor', isHarmless: true, isFixture: true, meet: letsIn }

export interface Bramble extends Placed {
  readonly kind: 'bramble'
  /** The step at which it sprouted. */
  readonly since: number
}

export const bramble: ItemRule<Bramble> = { layer: 'solid', isFixture: true, isThorny: true, meet: kills('bramble') }

export interface Seedling extends Placed {
  readonly kind: 'seedling'
  readonly ripeAt: number
}

/** It becomes a food once it is ripe and nothing lies on it. */
export const seedling: ItemRule<Seedling> = {
  layer: 'floor',
  isHarmless: true,
  meet: letsIn,
  afterStep(item, tick) {
    const { game } = tick
    if (game.steps < item.ripeAt || game.grid[item.cell] !== Tile.floor) return
    tick.remove(item)
    tick.addFood(item.cell)
  },
}

export interface Truffle extends Placed {
  readonly kind: 'truffle'
}

/** Worth a food's points, but no meal: the snake does not grow, and the room does not stir. */
export const truffle: ItemRule<Truffle> = {
  layer: 'floor',
  isHarmless: true,
  isPrize: true,
  meet: letsIn,
  onEnter(item, snake, tick) {
    tick.remove(item)
    tick.award(snake, item.cell, tick.foodPoints(snake.idle))
  },
}
