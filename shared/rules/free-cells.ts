import type { Cell } from './board'
import { chance } from './chance'
import { Tile, type Game } from './game'

const candidate = (game: Game, purpose: string, n: number, attempt: number): Cell =>
  Math.floor(chance(game.setup.seed, purpose, n, attempt) * game.grid.length)

/**
 * The first free candidate of draw `n`; there must be a free cell. The candidates do not depend on the board,
 * so two games on one seed agree wherever the cell is free in both.
 */
export function drawFreeCell(game: Game, purpose: string, n: number): Cell {
  for (let attempt = 0; ; attempt++) {
    const cell = candidate(game, purpose, n, attempt)
    if (game.grid[cell] === Tile.free) return cell
  }
}

const DRAWS_BEFORE_SEARCHING = 64

/** A free cell that also fits, if there is one: by chance while such cells are common, else by looking at every cell. */
export function findFreeCell(game: Game, purpose: string, n: number, fits: (cell: Cell) => boolean): Cell | undefined {
  const area = game.grid.length
  let cell = 0
  for (let attempt = 0; attempt < DRAWS_BEFORE_SEARCHING + area; attempt++) {
    cell = attempt < DRAWS_BEFORE_SEARCHING ? candidate(game, purpose, n, attempt) : (cell + 1) % area
    if (game.grid[cell] === Tile.free && fits(cell)) return cell
  }
  return undefined
}
