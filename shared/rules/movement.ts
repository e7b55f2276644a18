import { cellAt, neighbour, OFFSET, type Cell, type Direction } from './board'
import { isEnterable, setTile, Tile, vacate, type Game } from './game'
import { ruleOf } from './items'
import type { Verdict } from './items/item'
import { cellsOf, dropTail, headOf, pushHead, tailOf, type Crash, type Snake } from './snake'

/** The cell that a move comes down on once items have had their say, or undefined beyond an edge. */
export function landingOf(game: Game, from: Cell, way: Direction): Cell | undefined {
  const cell = neighbour(game, from, way)
  const verdict = cell === undefined ? 'enter' : verdictAt(game, cell, way)
  return verdict !== 'enter' && 'to' in verdict ? verdict.to : cell
}

function verdictAt(game: Game, cell: Cell, way: Direction): Verdict {
  const tile = game.grid[cell]
  if (tile !== Tile.floor && tile !== Tile.solid) return 'enter'
  const item = game.items.get(cell)!
  return ruleOf(item).meet(item, way, game)
}

/** The cell that a move leads to, unless something is in the way. A tail is, as in both originals: it has not moved yet. */
export function lookAhead(game: Game, snake: Snake, way: Direction): Cell | undefined {
  const cell = landingOf(game, headOf(snake), way)
  return cell !== undefined && isEnterable(game.grid[cell]) ? cell : undefined
}

/** What stops a snake that cannot go the way it faces. */
export function crashOf(game: Game, snake: Snake): Crash {
  const cell = landingOf(game, headOf(snake), snake.facing)
  if (cell === undefined || game.grid[cell] === Tile.wall) return { cause: 'wall', cell }
  const verdict = verdictAt(game, cell, snake.facing)
  if (verdict !== 'enter' && 'dies' in verdict) return { cause: verdict.dies, cell }
  return { cause: cellsOf(snake).includes(cell) ? 'self' : 'rival', cell }
}

/** Frees the tail's cell. */
export function shorten(game: Game, snake: Snake): void {
  vacate(game, tailOf(snake))
  dropTail(snake)
}

/** Puts the head on `cell`, which the way that it faces leads to. */
export function lengthen(game: Game, snake: Snake, cell: Cell): void {
  const { x, y } = OFFSET[snake.facing]
  pushHead(snake, cell, cell !== headOf(snake) + cellAt(game, x, y))
  setTile(game, cell, Tile.snake)
}
