import { OPPOSITE, type Cell, type Direction } from './board'
import type { DeathCause, Game } from './game'

export const TIMED_MEALS = 100

/** A place where a body comes in at `cell` from afar, over an edge or out of a portal, going `way`. */
export interface Hop {
  cell: Cell
  way: Direction
}

export interface Crash {
  cause: DeathCause
  /** What was hit. Undefined for the board's edge. */
  cell: Cell | undefined
}

export interface Snake {
  /** The player who steers it, counted from 0. */
  readonly seat: number
  /** The body, from `ring[headAt]` backwards, so that a step costs the same at any length. */
  ring: Uint16Array
  headAt: number
  length: number
  /** Those that the body still passes through, the one nearest to the tail first. */
  hops: readonly Hop[]
  /** The way from neck to head. */
  heading: Direction
  /** Where it looks: its heading, except at Classic's start or after a move that was blocked. */
  facing: Direction
  alive: boolean
  crash?: Crash
  /** The game's `steps` after the last step that it began alive. */
  lastStep: number
  score: number
  meals: number
  /** The game's `playMs` at each of the first `TIMED_MEALS` meals. */
  mealMs: number[]
  /** Steps since the last food or the start. */
  idle: number
}

export interface Start {
  /** Head first. */
  cells: Cell[]
  heading: Direction
  facing?: Direction
  /** Left out, the first snake is the first player's, and so on. */
  seat?: number
}

export function createSnake(start: Start, seat: number, capacity: number, score: number): Snake {
  const { cells, heading, facing = heading } = start
  const ring = new Uint16Array(capacity)
  ring.set(cells.toReversed())
  return {
    seat,
    ring,
    headAt: cells.length - 1,
    length: cells.length,
    hops: [],
    heading,
    facing,
    alive: true,
    crash: undefined,
    lastStep: 0,
    score,
    meals: 0,
    mealMs: [],
    idle: 0,
  }
}

/** The cell `index` places behind the head. */
function segmentOf({ ring, headAt }: Snake, index: number): Cell {
  return ring[index <= headAt ? headAt - index : headAt - index + ring.length]
}

export const headOf = (snake: Snake): Cell => snake.ring[snake.headAt]
export const tailOf = (snake: Snake): Cell => segmentOf(snake, snake.length - 1)

/** The last `count` cells that the head has been on, latest first. The ring holds as many as the board has. */
export function trackOf(snake: Snake, count: number): Cell[] {
  const cells: Cell[] = []
  for (let index = 0; index < count; index++) cells.push(segmentOf(snake, index))
  return cells
}

/** Head first. */
export const cellsOf = (snake: Snake): Cell[] => trackOf(snake, snake.length)

export function isIntoNeck(snake: Snake, direction: Direction): boolean {
  return snake.length > 1 && direction === OPPOSITE[snake.heading]
}

export function pushHead(snake: Snake, cell: Cell, isHop: boolean): void {
  snake.heading = snake.facing
  if (isHop && snake.length > 0) snake.hops = [...snake.hops, { cell, way: snake.heading }]
  snake.headAt = (snake.headAt + 1) % snake.ring.length
  snake.ring[snake.headAt] = cell
  snake.length++
}

export function dropTail(snake: Snake): void {
  snake.length--
  if (snake.hops.length > 0 && snake.hops[0].cell === tailOf(snake)) snake.hops = snake.hops.slice(1)
}

/** The snake that stands for a player: their first that is alive, or else their first. */
export const snakeOf = ({ snakes }: Pick<Game, 'snakes'>, seat: number): Snake =>
  snakes.find((snake) => snake.seat === seat && snake.alive) ?? snakes.find((snake) => snake.seat === seat)!
