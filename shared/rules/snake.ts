import { OPPOSITE, type Cell, type Direction } from './board'

export const TIMED_MEALS = 100

export interface Snake {
  /** The body, from `ring[headAt]` backwards, so that a step costs the same at any length. */
  ring: Uint16Array
  headAt: number
  length: number
  /** The way from neck to head. */
  heading: Direction
  /** Where it looks: its heading, except at Classic's start or after a move that was blocked. */
  facing: Direction
  alive: boolean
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
}

export function createSnake({ cells, heading, facing = heading }: Start, capacity: number, score: number): Snake {
  const ring = new Uint16Array(capacity)
  ring.set(cells.toReversed())
  return {
    ring,
    headAt: cells.length - 1,
    length: cells.length,
    heading,
    facing,
    alive: true,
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

export function pushHead(snake: Snake, cell: Cell): void {
  snake.headAt = (snake.headAt + 1) % snake.ring.length
  snake.ring[snake.headAt] = cell
  snake.length++
}
