import { expect } from 'vitest'
import { DIRECTIONS, neighbour } from '../../shared/rules/board'
import { allItems, isOpen, itemAt, Tile } from '../../shared/rules/game'
import { ruleOf } from '../../shared/rules/items'
import { cellsOf } from '../../shared/rules/snake'

/** The grid and its counts agree with what is on the board, only holes share a cell, and every snake is in one piece. */
export function flawsOf(game): string[] {
  const bodies = game.snakes.filter((snake) => snake.alive || game.setup.players.length === 1).map(cellsOf)
  const items = allItems(game)
  const grid = new Uint8Array(game.grid.length)
  const lay = (cells, tile) => cells.forEach((cell) => (grid[cell] = tile))
  const onLayer = (layer) => items.filter((item) => ruleOf(item).layer === layer).map(({ cell }) => cell)
  lay(onLayer('floor'), Tile.floor)
  lay(game.foods, Tile.food)
  lay(onLayer('solid'), Tile.solid)
  lay(bodies.flat(), Tile.snake)
  lay(game.mazeWalls, Tile.wall)
  const covered = new Set(bodies.flat())
  const throughPortals = (cell, way) => {
    const next = neighbour(game, cell, way)!
    const portal = itemAt(game, next, 'portal')
    return portal ? neighbour(game, portal.twin, way) : next
  }
  const isLinked = (cells) =>
    cells.slice(1).every((cell, index) => DIRECTIONS.some((way) => throughPortals(cell, way) === cells[index]))
  const checks = {
    'the grid': Buffer.compare(game.grid, grid) === 0,
    'the free cells': game.freeCells === grid.filter((tile) => tile === Tile.free).length,
    'the open cells': game.openCells === grid.filter(isOpen).length,
    'the bodies': bodies.every(isLinked),
    'the crossings':
      bodies.flat().length - covered.size === game.crossings.length &&
      // A ghostly snake still lies across itself after its one crossing is used.
      game.crossings.every((cell) => game.expedition || game.canCross?.(game, cell)),
    'the foods':
      (game.foods.length >= game.foodCount || game.freeCells === 0) && !game.foods.some((cell) => covered.has(cell)),
    'the guards': onLayer('guard').every((cell) => game.foods.includes(cell)),
    'the activeItems items': game.activeItems.every((item) => items.includes(item)),
    'the scores': game.snakes.every(({ score }) => Number.isInteger(score) && score >= 0),
  }
  return Object.keys(checks).filter((name) => !checks[name])
}

export const expectSoundGame = (game) => expect(flawsOf(game)).toEqual([])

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
