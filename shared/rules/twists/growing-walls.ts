import { DIRECTIONS, neighbour, ringAround, type Cell } from '../board'
import { findFreeCell } from '../free-cells'
import { isOpen, type Game } from '../game'
import { addItem } from '../items'
import { landingOf } from '../movement'
import { headOf } from '../snake'
import type { Twist } from './twist'

const EVERY_MEALS = 2
/** No wall grows within this many moves of a head. */
const WARNING_MOVES = 3

function cellsNearHeads(game: Game): Set<Cell> {
  const near = new Set(game.snakes.filter((snake) => snake.alive).map(headOf))
  for (let moves = 0; moves < WARNING_MOVES; moves++) {
    for (const cell of [...near]) for (const direction of DIRECTIONS) near.add(landingOf(game, cell, direction) ?? cell)
  }
  return near
}

/** Whether a wall here leaves every way open: none cut, no dead end made, and no portal's mouth stopped. */
function isHarmless(game: Game, cell: Cell): boolean {
  const isOpenCell = (other?: Cell) => other !== undefined && isOpen(game.grid[other])
  const ring = ringAround(game, cell)
  // If the open cells round it form one arc, any way through this cell can go along that arc instead.
  const arcs = ring.filter((other, index) => isOpenCell(other) && !isOpenCell(ring.at(index - 1))).length
  const sides = ring.filter((other, index): other is Cell => index % 2 === 0 && other !== undefined)
  const exitsOf = (side: Cell) => DIRECTIONS.filter((direction) => isOpenCell(neighbour(game, side, direction))).length
  return (
    arcs <= 1 &&
    sides.every((side) => game.items.get(side)?.kind !== 'portal' && (!isOpenCell(side) || exitsOf(side) > 2))
  )
}

export const growingWalls: Twist = {
  afterMeal({ game }) {
    if (game.meals % EVERY_MEALS !== 0) return
    const near = cellsNearHeads(game)
    const cell = findFreeCell(game, 'growing-walls', game.meals, (cell) => !near.has(cell) && isHarmless(game, cell))
    if (cell !== undefined) addItem(game, { kind: 'wall', cell, since: game.steps })
  },
}
