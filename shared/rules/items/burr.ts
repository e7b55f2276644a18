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

const isRipe = (position: Position, cell: Cell): boolean =>
  position.grid[cell] === Tile.food && isNextInOrder(position, cell)

/** A quick test that most cells fail: a snake lies somewhere in each direction from it. */
function isHemmedIn(game: Game, cell: Cell): boolean {
  return DIRECTIONS.every((way) => {
    let at = neighbour(game, cell, way)
    while (at !== undefined && at !== cell && game.grid[at] !== Tile.snake) at = neighbour(game, at, way)
    return at !== undefined && at !== cell
  })
}

/** A ring closes only when a head parts the ground round it in two, by coming beside a body, if only at a corner. */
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

/** The second food of one catch is worth double, the third triple, and so on. */
function haulIn(tick: Tick, snake: Snake, inside: Set<Cell>): void {
  const { game } = tick
  const points = tick.foodPoints(snake.idle)
  for (const cell of inside) tick.collect(snake, cell)
  for (let caught = 1; ; caught++) {
    const food = game.foods.find((cell) => inside.has(cell) && isRipe(game, cell))
    if (food === undefined) return
    tick.show('lasso', food)
    tick.swallow(snake, food, caught * points)
  }
}

/** Whether the snake is on its way round that cell. */
const isCircling = (position: Position, snake: Snake, cell: Cell): boolean =>
  trackOf(snake, 2).every((segment) => ringAround(position, cell).includes(segment))

export const burr: ItemRule<Burr> = {
  layer: 'guard',
  meet: kills('burr'),
  aims({ cell }, snake, position) {
    const chosen = position.foods.find((food) => isRipe(position, food) && isCircling(position, snake, food)) ?? cell
    const ring = chosen === cell && isRipe(position, cell) ? ringAround(position, cell) : []
    return ring.flatMap((other) => (other === undefined ? [] : [{ cell: other }]))
  },
  afterMoves({ cell }, tick) {
    const { game } = tick
    // It may have been caught with another.
    if (!game.foods.includes(cell) || !isHemmedIn(game, cell)) return
    for (const snake of game.snakes) {
      const inside = snake.alive && hasJustClosed(game, snake) && ringedWith(game, snake, cell)
      if (inside) return haulIn(tick, snake, inside)
    }
  },
}
