import { ringAround, type Cell } from '../../rules/board'
import { isTooShort, RING, type State } from '../../rules/bosses/lodestar'
import { allItems, itemAt, type Game } from '../../rules/game'
import { pushesToMark } from '../../rules/items/crate-routes'
import { trackOf } from '../../rules/snake'
import type { Guide } from './guide'

/** In steps of walking saved. */
const WORTH = { prize: 28, cellOfLength: 7, cellOfRing: 2.5, push: 4 }

/** How many of those cells the snake has just gone along without a break. */
function runOn(game: Game, cells: readonly (Cell | undefined)[]): number {
  const off = trackOf(game.snakes[0], cells.length).findIndex((cell) => !cells.includes(cell))
  return off < 0 ? cells.length : off
}

/** The planner makes for keys, crates and burrs by itself. */
export const lodestar: Guide<State> = (game, { state: { prizes, pending } }) => {
  const [snake] = game.snakes
  const lacking = Math.max(0, RING.length - snake.length - snake.growth)
  const done = WORTH.prize * (4 - prizes.length) - WORTH.cellOfLength * lacking
  if (isTooShort(snake)) return { aims: game.foods, progress: done }
  if (prizes.length === 0) return { aims: RING, progress: done + WORTH.cellOfRing * runOn(game, RING) }
  const lassos = prizes.map((cell) => (itemAt(game, cell, 'burr') ? runOn(game, ringAround(game, cell)) : 0))
  const pushes = allItems(game).map((item) => {
    if (item.kind === 'crate') return Math.min(6, pushesToMark(game, item)) - 6
    return item.kind === 'pad' ? 6 : 0
  })
  return {
    aims: prizes.filter((cell) => itemAt(game, cell, 'shell') && !pending.includes(cell)),
    progress: done + WORTH.cellOfRing * Math.max(...lassos) - WORTH.push * pushes.reduce((sum, count) => sum + count),
  }
}
