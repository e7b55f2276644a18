import type { Game } from '../game'
import { RULE_SETS } from '../rule-sets'
import type { Setup } from '../setup'
import { stepMsAt } from '../speed'
import { letsIn, type ItemRule, type Placed } from './item'

export interface Star extends Placed {
  readonly kind: 'star'
  readonly until: number
}

/** What a fresh star is worth, in foods eaten at once. */
const WORTH_IN_FOODS = 5

type Moment = Pick<Game, 'setup' | 'steps' | 'level'>

/** In steps: long enough to cross the board. */
export const starLifetime = ({ width, height }: Setup): number => width + height

/** Its points, if it is taken with the next step. */
export function starWorth({ until }: Star, { setup, steps, level }: Moment): number {
  const fresh = WORTH_IN_FOODS * RULE_SETS[setup.rules].foodPoints(0, stepMsAt(level))
  return Math.ceil((fresh * (until - steps)) / starLifetime(setup))
}

/** Points without growth, for whoever gets there quickly. */
export const star: ItemRule<Star> = {
  layer: 'floor',
  isHarmless: true,
  isPrize: true,
  meet: letsIn,
  onEnter(item, snake, tick) {
    const { game } = tick
    tick.remove(item)
    // The worth that was on show before this step.
    tick.award(snake, item.cell, starWorth(item, { ...game, steps: game.steps - 1 }))
  },
}
