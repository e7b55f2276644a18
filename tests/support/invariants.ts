import { expect } from 'vitest'
import { DIRECTIONS, neighbour } from '../../shared/rules/board'
import { isOpen, Tile } from '../../shared/rules/game'
import { ruleOf } from '../../shared/rules/items'
import { landingOf } from '../../shared/rules/movement'
import { cellsOf } from '../../shared/rules/snake'

/** The grid and its counts agree with what is on the board, nothing shares a cell, and every snake is in one piece. */
export function expectSoundGame(game) {
  const bodies = game.snakes.filter((snake) => snake.alive || game.snakes.length === 1).map(cellsOf)
  const placed = [
    ...bodies.flat().map((cell) => [cell, Tile.snake]),
    ...game.foods.map((cell) => [cell, Tile.food]),
    ...game.mazeWalls.map((cell) => [cell, Tile.wall]),
    ...[...game.items.values()].map((item) => [item.cell, Tile[ruleOf(item).layer]]),
  ]
  const grid = new Uint8Array(game.grid.length)
  for (const [cell, tile] of placed) grid[cell] = tile
  const isLinked = (cells) =>
    cells.slice(1).every((cell, index) => DIRECTIONS.some((way) => landingOf(game, cell, way) === cells[index]))
  expect([Buffer.compare(game.grid, grid), game.freeCells, game.openCells, bodies.every(isLinked)]).toEqual([
    0,
    grid.length - placed.length,
    grid.filter(isOpen).length,
    true,
  ])
  expect(game.foods.length === game.setup.foodCount || game.freeCells === 0).toBe(true)
}

const openNeighbours = (game, cell) =>
  DIRECTIONS.map((way) => neighbour(game, cell, way)!).filter((other) => isOpen(game.grid[other]))

/** Whether the open cells are all joined, with `without` taken away. */
export function isConnected(game, without = -1) {
  const open = [...game.grid.keys()].filter((cell) => isOpen(game.grid[cell]) && cell !== without)
  const reached = new Set([open[0]])
  for (const cell of reached) for (const other of openNeighbours(game, cell)) if (other !== without) reached.add(other)
  return reached.size === open.length
}

export const deadEndsOf = (game) =>
  [...game.grid.keys()].filter((cell) => isOpen(game.grid[cell]) && openNeighbours(game, cell).length < 2)
