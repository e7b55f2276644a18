// The two rules that keep any mix of hindering twists from making a game hopeless.
import { removeFood, removeItem } from './contents'
import { allItems, type Game } from './game'
import { ruleOf } from './items'
import type { Tick } from './tick'

/** The share of the board that the snakes cover when the hindrances leave. */
const CROWDED = 1 / 2

/** The steps without a meal after which the food is served anew: several times round the board, and the longest snake's length. */
export const foodTimeoutOf = ({ width, height, snakes }: Game): number =>
  5 * (width + height) + Math.max(...snakes.map(({ length }) => length))

export function keepGameFair(tick: Tick): void {
  const { game } = tick
  // Stages, but for an expedition's rooms, are exempt: they are short, and their items are placed by design.
  if ((game.stage && !game.expedition) || !game.twists.some((twist) => twist.hinders)) return
  const covered = game.snakes.reduce((sum, { alive, length }) => sum + (alive ? length : 0), 0)
  if (covered >= CROWDED * (game.grid.length - game.mazeWalls.length)) {
    game.twists = game.twists.filter((twist) => !twist.hinders)
    for (const item of allItems(game)) if (!ruleOf(item).isFixture) removeItem(game, item)
    tick.events.push({ type: 'cleared' })
  } else if (game.steps - game.freshAt >= foodTimeoutOf(game)) {
    game.freshAt = game.steps
    for (const cell of [...game.foods]) removeFood(game, cell)
    for (const item of allItems(game)) if (ruleOf(item).goesWithFood) removeItem(game, item)
  }
}
