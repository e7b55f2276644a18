import { neighbour, type Cell, type Direction } from './board'
import { isEnterable, isOpen, type DeathCause, type Game } from './game'
import type { Setup } from './setup'
import { cellsOf, headOf, type Snake } from './snake'
import { twistsOf } from './twists'
import type { NextCell } from './twists/twist'

export const nextCell: NextCell = (terrain, from, direction) => {
  let cell = neighbour(terrain, from, direction)
  for (const { redirect } of twistsOf(terrain.setup))
    if (redirect && cell !== undefined) cell = redirect(terrain, cell, direction)
  return cell
}

/** The cell that a move leads to, unless something is in the way. A tail is, as in both originals: it has not moved yet. */
export function lookAhead(game: Game, snake: Snake, direction: Direction): Cell | undefined {
  const cell = nextCell(game, headOf(snake), direction)
  return cell !== undefined && isEnterable(game.grid[cell]) ? cell : undefined
}

/** What stops a snake that cannot go the way it faces. */
export function obstacleOf(game: Game, snake: Snake): DeathCause {
  const cell = nextCell(game, headOf(snake), snake.facing)
  if (cell === undefined || !isOpen(game.grid[cell])) return 'wall'
  return cellsOf(snake).includes(cell) ? 'self' : 'rival'
}

export const sparesBlockedSnakes = (setup: Setup): boolean => twistsOf(setup).some((twist) => twist.onBlocked)
