import { DIRECTIONS } from '../board'
import { isEnterable, setTile, Tile } from '../game'
import { headOf, tailOf } from '../snake'
import type { Twist } from './twist'

/** A blocked snake waits. One with no way out at all sheds a cell of its tail each step, until it has one. */
export const peaceful: Twist = {
  onBlocked(game, snake, nextCell) {
    const hasWayOut = DIRECTIONS.some((direction) => {
      const cell = nextCell(game, headOf(snake), direction)
      return cell !== undefined && isEnterable(game.grid[cell])
    })
    if (hasWayOut || snake.length === 1) return
    setTile(game, tailOf(snake), Tile.free)
    snake.length--
  },
}
