import { DIRECTIONS, neighbour, ringAround, type Cell } from '../board'
import { Tile, type Game, type Position } from '../game'
import { cellsOf, headOf, trackOf, type Snake } from '../snake'
import type { Tick } from '../tick'
import { kills, type ItemRule, type Placed } from './item'
import { isNextInOrder } from './numeral'

/** A food's prickly case. */
export interface Burr extends Placed {
  readonly kind: 'burr'
}

const isEdible = (position: Position, cell: Cell): boolean =>
  position.grid[cell] === Tile.food && isNextInOrder(position, cell)

/** A quick test for a ring: a snake lies in each of the four directions from the cell. */
function isHemmedIn(game: Game, cell: Cell): boolean {
  return DIRECTIONS.every((way) => {
    let at = neighbour(game, cell, way)
    while (at !== undefined && at !== cell && game.grid[at] !== Tile.snake) at = neighbour(game, at, way)
    return at !== undefined && at !== cell
  })
}

/** True if the head splits the ground around it by touching a body, even diagonally. Only then can a ring close. */
function hasJustClosed(game: Game, snake: Snake): boolean {
  const isGround = ringAround(game, headOf(snake)).map((cell) => game.grid[cell!] !== Tile.snake)
  return isGround.filter((ground, index) => ground && !isGround.at(index - 1)).length > 1
}

/** All the cells that the body shuts in together with this one, if it does. Walls and edges are no part of a ring. */
function ringedWith(game: Game, snake: Snake, cell: Cell): Set<Cell> | undefined {
  const body = new Set(cellsOf(snake))
  // No ring holds more, and where edges wrap the larger side is the outside.
  const most = Math.min((snake.length / 4) ** 2, (game.grid.length - snake.length) / 2)
  const inside = new Set([cell])
  for (const from of inside) {
    for (const way of DIRECTIONS) {
      const next = neighbour(game, from, way)
      if (next === undefined || inside.size > most) return undefined
      if (!body.has(next)) inside.add(next)
    }
  }
  return inside
}

/** The cells inside a ring that the snake has just closed round that one, if it has. */
export const ringRound = (game: Game, snake: Snake, cell: Cell): Set<Cell> | undefined =>
  hasJustClosed(game, snake) && isHemmedIn(game, cell) ? ringedWith(game, snake, cell) : undefined

/** The second food of one catch is worth double, the third triple, and so on. */
function eatEnclosed(tick: Tick, snake: Snake, inside: Set<Cell>): void {
  const { game } = tick
  const points = tick.foodPoints(snake.idle)
  for (const cell of inside) tick.collect(snake, cell)
  for (let caught = 1; ; caught++) {
    const food = game.foods.find((cell) => inside.has(cell) && isEdible(game, cell))
    if (food === undefined) return
    tick.show('lasso', food)
    tick.swallow(snake, food, caught * points)
  }
}

/** The first edible food that the snake is circling, with both head and neck beside it. */
function circledBy(position: Position, snake: Snake): Cell | undefined {
  const [byHead, byNeck] = trackOf(snake, 2).map((segment) => ringAround(position, segment))
  const circled = byHead.filter(
    (cell): cell is Cell => cell !== undefined && byNeck.includes(cell) && isEdible(position, cell),
  )
  return circled.sort((a, b) => position.foods.indexOf(a) - position.foods.indexOf(b)).at(0)
}

export const burr: ItemRule<Burr> = {
  layer: 'guard',
  isThorny: true,
  meet: kills('burr'),
  aims(burrs, snake, position) {
    const circled = circledBy(position, snake)
    return burrs
      .filter(({ cell }) => (circled ?? cell) === cell && isEdible(position, cell))
      .flatMap(({ cell }) => ringAround(position, cell))
      .filter((cell) => cell !== undefined)
      .map((cell) => ({ cell }))
  },
  afterMoves({ cell }, tick) {
    const { game } = tick
    // It may have been caught with another.
    if (!game.foods.includes(cell)) return
    for (const snake of game.snakes) {
      const inside = snake.alive && ringRound(game, snake, cell)
      if (inside) return eatEnclosed(tick, snake, inside)
    }
  },
}
