import { drawFreeCell } from '../free-cells'
import { addItem, removeItem, Tile, type Game, type Item } from '../game'
import { RULE_SETS } from '../rule-sets'
import { stepMsAt } from '../speed'
import type { Twist } from './twist'

const EVERY_MEALS = 5
/** What a fresh bonus is worth, in foods eaten at once. */
const WORTH_IN_FOODS = 5

type Clock = Pick<Game, 'setup' | 'steps' | 'level'>

/** Long enough to cross the board. */
const lifetimeOf = ({ setup }: Clock): number => setup.width + setup.height

/** The share of a bonus's time that is left. Its `value` is the step at which it goes. */
export const bonusLeft = (game: Clock, bonus: Item): number => (bonus.value - game.steps) / lifetimeOf(game)

/** Its points, if it is taken with the next step. */
export function bonusWorth(game: Clock, bonus: Item): number {
  const fresh = WORTH_IN_FOODS * RULE_SETS[game.setup.rules].foodPoints(0, stepMsAt(game.level))
  return Math.ceil((fresh * (bonus.value - game.steps)) / lifetimeOf(game))
}

/** Points without growth, for whoever gets there quickly. */
export const bonus: Twist = {
  afterMeal(game, meal) {
    if (meal % EVERY_MEALS !== 0 || game.freeCells === 0) return
    addItem(game, {
      twist: 'bonus',
      cell: drawFreeCell(game, 'bonus', meal),
      tile: Tile.pickup,
      value: game.steps + lifetimeOf(game),
    })
  },
  onPickup(game, cell) {
    const item = game.items.find((item) => item.cell === cell)!
    removeItem(game, item)
    // The worth that was on show before this step.
    return bonusWorth({ ...game, steps: game.steps - 1 }, item)
  },
  afterStep(game) {
    for (const item of game.items) if (item.twist === 'bonus' && item.value === game.steps) removeItem(game, item)
  },
}
