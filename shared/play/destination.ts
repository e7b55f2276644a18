// The cell that a player has clicked, and the second turn that takes the snake there.
import { DIRECTIONS, OFFSET, type Cell, type Direction } from '../rules/board'
import type { Game } from '../rules/game'
import { wouldCrash } from '../rules/movement'
import { headOf } from '../rules/snake'

export interface Destination {
  seat: number
  cell: Cell
}

/** The way on: straight, until the snake is in line with the cell. Undefined once it is there or past it, or if the turn would be fatal. */
export function wayToward(game: Game, { seat, cell }: Destination): Direction | undefined {
  const [snake, { width }] = [game.snakes[seat], game]
  if (!snake.alive) return undefined
  const head = headOf(snake)
  const [x, y] = [(cell % width) - (head % width), Math.floor(cell / width) - Math.floor(head / width)]
  const distanceAlong = (way: Direction) => OFFSET[way].x * x + OFFSET[way].y * y
  const ahead = distanceAlong(snake.facing)
  if (ahead !== 0) return ahead > 0 ? snake.facing : undefined
  return DIRECTIONS.find((way) => distanceAlong(way) > 0 && !wouldCrash(game, seat, way))
}
