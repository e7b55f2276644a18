// Chooses cells for foods and items, by chance and without making the game unfair.
import { cellAt, columnOf, DIRECTIONS, neighbour, ringAround, rowOf, type Cell, type Direction } from './board'
import { chance } from './chance'
import { isOpen, itemsAt, Tile, type Game } from './game'
import { ruleOf, type Item } from './items'
import { landingOf } from './movement'
import { livingHeads } from './snake'

/** Nothing harmful appears within this many moves of a head. */
export const WARNING_MOVES = 3

export function cellsNearHeads(game: Game): Set<Cell> {
  const near = new Set(livingHeads(game.snakes))
  for (let moves = 0; moves < WARNING_MOVES; moves++) {
    for (const cell of [...near]) for (const direction of DIRECTIONS) near.add(landingOf(game, cell, direction) ?? cell)
  }
  return near
}

/** Whether a head can count on passing there from any side, once the snakes have moved on. */
export const isPassable = (game: Game, cell: Cell | undefined): cell is Cell =>
  cell !== undefined && isOpen(game.grid[cell]) && itemsAt(game, cell).every((item) => ruleOf(item).isHarmless)

/** Whether an obstacle here leaves every way open: none cut, no dead end made, and no portal's mouth stopped. */
export function leavesWaysOpen(game: Game, cell: Cell): boolean {
  const isOpenCell = (other?: Cell): boolean => isPassable(game, other)
  const ring = ringAround(game, cell)
  // If the open cells round it form one arc, any way through this cell can go along that arc instead.
  const arcs = ring.filter((other, index) => isOpenCell(other) && !isOpenCell(ring.at(index - 1))).length
  const sides = ring.filter((other, index): other is Cell => index % 2 === 0 && other !== undefined)
  const exitsOf = (side: Cell) => DIRECTIONS.filter((direction) => isOpenCell(neighbour(game, side, direction))).length
  const needsItsSides = (item: Item) => item.kind !== 'wall' && !ruleOf(item).isHarmless
  return (
    arcs <= 1 &&
    sides.every((side) => !itemsAt(game, side).some(needsItsSides) && (!isOpenCell(side) || exitsOf(side) > 2))
  )
}

/** A test of whether an obstacle may appear on a cell now. */
export function obstacleSites(game: Game): (cell: Cell) => boolean {
  const near = cellsNearHeads(game)
  return (cell) => !near.has(cell) && leavesWaysOpen(game, cell)
}

/** True if all eight cells around are passable. */
export const isInClearing = (game: Game, cell: Cell): boolean =>
  ringAround(game, cell).every((other) => isPassable(game, other))

/** Whether so many cells straight on from this one are passable. */
export function hasRunway(game: Game, from: Cell, way: Direction, cells: number): boolean {
  const next = neighbour(game, from, way)
  return cells === 0 || (isPassable(game, next) && hasRunway(game, next, way, cells - 1))
}

/** A free cell that fits, from `least` to `most` moves away from `centre`. Each is tried in turn, from one drawn by chance. */
export function findCellAround(
  game: Game,
  purpose: string,
  centre: Cell,
  [least, most]: [number, number],
  fits: (cell: Cell) => boolean,
): Cell | undefined {
  const cells: Cell[] = []
  for (let down = -most; down <= most; down++) {
    for (let across = -most; across <= most; across++) {
      const [x, y] = [columnOf(game, centre) + across, rowOf(game, centre) + down]
      const moves = Math.abs(across) + Math.abs(down)
      if (moves >= least && moves <= most && x >= 0 && y >= 0 && x < game.width && y < game.height)
        cells.push(cellAt(game, x, y))
    }
  }
  return rotated(cells, chance(game.setup.seed, purpose, game.foodsServed)).find(
    (cell) => game.grid[cell] === Tile.free && fits(cell),
  )
}

/** The list rotated to begin `share` (0 to 1) of the way through. */
export function rotated<Choice>(choices: readonly Choice[], share: number): Choice[] {
  const first = Math.floor(share * choices.length)
  return [...choices.slice(first), ...choices.slice(0, first)]
}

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
