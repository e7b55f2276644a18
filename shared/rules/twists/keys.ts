import { distance, type Cell } from '../board'
import { addItem } from '../contents'
import { itemAt, type Game } from '../game'
import { findFreeCell, leavesWaysOpen, obstacleSites } from '../sites'
import type { Twist } from './twist'

/** The lock of that food's cage, or else the lowest unused lock. */
export function lockFor(game: Game, food: Cell): number {
  const taken = game.foods.map((cell) => itemAt(game, cell, 'cage')?.lock)
  return itemAt(game, food, 'cage')?.lock ?? [...taken.keys()].find((lock) => !taken.includes(lock))!
}

export function cageFood(game: Game, cell: Cell, lock: number): void {
  if (!itemAt(game, cell, 'cage')) addItem(game, { kind: 'cage', cell, lock })
}

/** In moves from a key to its cage. */
const LEAST_DISTANCE = 4

export const keys: Twist = {
  hinders: true,
  foodSites: obstacleSites,
  onFood(game, food) {
    const fits = (cell: Cell) => distance(game, cell, food) >= LEAST_DISTANCE && leavesWaysOpen(game, cell)
    const cell = findFreeCell(game, 'keys', game.foodsServed, fits)
    if (cell === undefined) return
    const lock = lockFor(game, food)
    addItem(game, { kind: 'key', cell, lock })
    cageFood(game, food, lock)
  },
}
