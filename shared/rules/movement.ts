import { neighbour, type Cell, type Direction } from './board'
import { isEnterable, Tile, type DeathCause, type Game } from './game'
import { headOf, type Snake } from './snake'
import { twistsOf } from './twists'
import type { NextCell } from './twists/twist'

export const nextCell: NextCell = (terrain, from, direction) => {
  let cell = neighbour(terrain, from, direction)
  for (const { redirect } of twistsOf(terrain.setup))
    if (redirect && cell !== undefined) cell = redirect(terrain, cell, direction)
  return cell
}

/** The cell that a move leads to, or what is in the way. A tail counts, as in both originals: it has not moved yet. */
export function lookAhead(game: Game, snake: Snake, direction: Direction): Cell | DeathCause {
  const cell = nextCell(game, headOf(snake), direction)
  if (cell === undefined) return 'wall'
  if (isEnterable(game.grid[cell])) return cell
  return game.grid[cell] === Tile.snake ? 'self' : 'wall'
}

export const sparesBlockedSnakes = (game: Game): boolean => twistsOf(game.setup).some((twist) => twist.onBlocked)
