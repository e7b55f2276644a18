// The shortest way through a maze. The maze has loops, so following a wall, or the first way found, is not enough.
import { cellAt, DIRECTIONS, neighbour, type Board, type Cell } from '../../rules/board'
import { chance } from '../../rules/chance'
import { headOf, trackOf } from '../../rules/snake'
import { pick, startDrawing } from './drawing'
import type { Lesson } from './lesson'

/** Junctions lie where the column and the row are both even, with a door or a wall between each two. */
const BOARD: Board = { width: 15, height: 15, wraps: false }
const CELLS = Array.from({ length: BOARD.width * BOARD.height }, (_, cell) => cell)
/** It lies in a dead end, so no shortest way leads through its own body. */
const SNAKE = [2, 1, 0].map((column) => cellAt(BOARD, column, BOARD.height - 1))
/** Of the doors that would close a loop, the share that are opened. */
const LOOP_SHARE = 0.15

/** Digs depth first from the head. */
function wallsFor(seed: number): Cell[] {
  const open = new Set(SNAKE)
  function dig(from: Cell): void {
    const first = pick(seed, 'dig', DIRECTIONS.length, from)
    for (const way of [...DIRECTIONS.slice(first), ...DIRECTIONS.slice(0, first)]) {
      const door = neighbour(BOARD, from, way)
      if (door === undefined) continue
      const junction = neighbour(BOARD, door, way)!
      if (!open.has(junction)) {
        open.add(door).add(junction)
        dig(junction)
      } else if (junction !== SNAKE.at(-1) && chance(seed, 'loop', door) < LOOP_SHARE) open.add(door)
    }
  }
  dig(SNAKE[0])
  return CELLS.filter((cell) => !open.has(cell))
}

/** The fewest steps to each cell that can be reached, nearest first. */
function stepsFrom(start: Cell, walls: readonly Cell[]): Map<Cell, number> {
  const steps = new Map([[start, 0]])
  for (const [cell, count] of steps) {
    for (const way of DIRECTIONS) {
      const next = neighbour(BOARD, cell, way)
      if (next !== undefined && !steps.has(next) && !walls.includes(next)) steps.set(next, count + 1)
    }
  }
  return steps
}

export const maze: Lesson = {
  seeds: [3, 2, 4, 7, 6],
  needed: 5,
  start(seed) {
    const walls = wallsFor(seed)
    const farthest = [...stepsFrom(SNAKE[0], walls).keys()].at(-1)
    return startDrawing({ ...BOARD, snake: SNAKE, walls, food: farthest, goal: { type: 'eatAll' } })
  },
  referee() {
    let toFood: Map<Cell, number> | undefined
    return (game) => {
      if (game.outcome) return undefined
      toFood ??= stepsFrom(game.foods[0], game.mazeWalls)
      const [snake] = game.snakes
      const isNearer = toFood.get(headOf(snake))! < toFood.get(trackOf(snake, 2)[1])!
      return isNearer ? undefined : { type: 'failed', reason: 'detour' }
    }
  },
}
