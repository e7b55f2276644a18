import { stepsFromNow } from '../game'
import { setEffect, snakesOf } from '../snake'
import { letsIn, type ItemRule, type Placed } from './item'

export const POWERS = ['shield', 'magnet', 'scissors'] as const
export type Power = (typeof POWERS)[number]

export interface PowerUp extends Placed {
  readonly kind: 'powerUp'
  readonly power: Power
}

/** In moves from the head. */
export const MAGNET_REACH = 3
/** Scissors take a third of the snake, up to this many cells, which is less than it grows between two scissors. */
const MOST_CUT = 8
/** In steps for each cell of width and height. */
const MAGNET_LIFETIME = 1.5

export const powerUp: ItemRule<PowerUp> = {
  layer: 'floor',
  isHarmless: true,
  isPrize: true,
  meet: letsIn,
  onEnter(item, snake, tick) {
    const { game } = tick
    tick.remove(item)
    tick.show('power-ups', item.cell)
    if (item.power === 'scissors') return tick.cutTail(snake, Math.min(MOST_CUT, Math.ceil(snake.length / 3)))
    const until = item.power === 'magnet' ? stepsFromNow(game, MAGNET_LIFETIME) : Infinity
    for (const own of snakesOf(game, snake.seat)) setEffect(own, item.power, until)
  },
}
