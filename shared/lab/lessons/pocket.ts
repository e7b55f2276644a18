import { DIRECTIONS, neighbour, type Cell } from '../../rules/board'
import type { Game } from '../../rules/game'
import { cellsOf, headOf } from '../../rules/snake'

/** The search gives the snake the benefit of the doubt after trying so many steps. */
const MOST_TRIES = 5000

/**
 * True if a lone snake on a board without walls must crash, whatever it does. The search lets the tail move on at every
 * step, and a meal would only hold it back, so a snake that could still get out is never accused.
 */
export function isInPocket(game: Game): boolean {
  const [snake] = game.snakes
  // By then it has left all of its body behind, or may have filled the board.
  const enough = Math.min(snake.length, game.openCells - snake.length)
  /** For each cell, the steps that must be over before it can be entered. */
  const opensAfter = new Array<number>(game.grid.length).fill(0)
  cellsOf(snake).forEach((cell, index) => (opensAfter[cell] = snake.length - index))
  let tries = 0
  function canGoOn(from: Cell, steps: number): boolean {
    if (steps === enough || ++tries > MOST_TRIES) return true
    return DIRECTIONS.some((way) => {
      const cell = neighbour(game, from, way)
      if (cell === undefined || opensAfter[cell] > steps) return false
      const before = opensAfter[cell]
      opensAfter[cell] = Infinity
      const isWayOut = canGoOn(cell, steps + 1)
      opensAfter[cell] = before
      return isWayOut
    })
  }
  return !canGoOn(headOf(snake), 0)
}
