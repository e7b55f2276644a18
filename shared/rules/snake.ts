import { OPPOSITE, wayBetween, type Board, type Cell, type Direction } from './board'
import type { Effect, EffectKind } from './effects'
import type { DeathCause } from './game'

export const TIMED_MEALS = 100

/** A gap in a body, where it wraps over an edge or comes out of a portal, going `way`. */
export interface Hop {
  /** The snake's `travelled` when its head came in there. */
  at: number
  way: Direction
}

/** Ice and arrows decide a snake's next move. `cause` names the crash, if that ends in one. */
export interface ForcedMove {
  way: Direction
  cause: DeathCause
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
  ring: Uint8Array | Uint16Array
  headAt: number
  length: number
  /** The most that `length` has been at the end of a step. */
  greatestLength: number
  /** The moves for which its tail has yet to stay where it is. */
  growth: number
  /** The moves that its head has made. */
  travelled: number
  /** The hops that the body still spans, from tail to head. */
  hops: readonly Hop[]
  /** The way from neck to head. */
  heading: Direction
  /** Where it looks: its heading, except at Classic's start or after a move that was blocked. */
  facing: Direction
  carried?: ForcedMove
  /** Under gravity: by how many cells it fell in the last step, after its move. */
  fell: number
  /** The steps for which it has yet to wait. */
  rest: number
  /** At most one of each kind, ended ones included. Copies of a game share the list, so replace it to change it. */
  effects: readonly Effect[]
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
  effects?: readonly Effect[]
}

/** A puzzle's search copies a snake for every move, and V8 copies an array of up to 64 bytes ten times as fast as a longer one. */
const ringFor = (capacity: number) => (capacity <= 64 ? new Uint8Array(capacity) : new Uint16Array(capacity))

export function createSnake(start: Start, seat: number, capacity: number, score: number): Snake {
  const { cells, heading, facing = heading, effects = [] } = start
  const ring = ringFor(capacity)
  ring.set(cells.toReversed())
  return {
    seat,
    ring,
    headAt: cells.length - 1,
    length: cells.length,
    greatestLength: cells.length,
    growth: 0,
    travelled: 0,
    hops: [],
    heading,
    facing,
    carried: undefined,
    fell: 0,
    rest: 0,
    effects,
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
export const livingHeads = (snakes: Snake[]): Cell[] => snakes.filter(({ alive }) => alive).map(headOf)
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

/** The last step in which the snake has that effect, or -1 if it has none. */
export const effectUntil = ({ effects }: Snake, kind: EffectKind): number =>
  effects.find((effect) => effect.kind === kind)?.until ?? -1

/** Gives the snake an effect, in place of any of that kind. */
export function setEffect(snake: Snake, kind: EffectKind, until: number): void {
  snake.effects = [...snake.effects.filter((effect) => effect.kind !== kind), { kind, until }]
}

export function pushHead(snake: Snake, cell: Cell, isHop: boolean): void {
  snake.heading = snake.facing
  snake.travelled++
  if (isHop && snake.length > 0) snake.hops = [...snake.hops, { at: snake.travelled, way: snake.heading }]
  snake.headAt = (snake.headAt + 1) % snake.ring.length
  snake.ring[snake.headAt] = cell
  snake.length++
}

export function dropTail(snake: Snake): void {
  snake.length--
  if (snake.hops.length > 0 && snake.travelled - snake.hops[0].at >= snake.length - 1) snake.hops = snake.hops.slice(1)
}

/** Moves the whole body, by adding `by` to each of its cells. */
export function shiftBody({ ring, headAt, length }: Snake, by: number): void {
  for (let index = 0; index < length; index++) ring[(headAt - index + ring.length) % ring.length] += by
}

/** A copy with its head where its tail was. It must have a neck. */
export function turnedRound(board: Board, snake: Snake): Snake {
  const { length, travelled } = snake
  const cells = cellsOf(snake)
  const hops = snake.hops.map(({ at, way }) => ({ at: 2 * travelled - at - length + 2, way: OPPOSITE[way] })).reverse()
  const lastHop = hops.at(-1)
  const heading = lastHop?.at === travelled ? lastHop.way : wayBetween(board, cells[length - 2], cells[length - 1])!
  const ring = ringFor(snake.ring.length)
  ring.set(cells)
  return { ...snake, ring, headAt: length - 1, hops, heading, facing: heading, carried: undefined }
}

/** A player's own snake, and its twin if it has one. */
export const snakesOf = <Some extends { seat: number }>(
  { snakes }: { snakes: readonly Some[] },
  seat: number,
): Some[] => snakes.filter((snake) => snake.seat === seat)

/** True for any snake but its player's first. */
export const isTwin = ({ snakes }: { snakes: readonly Snake[] }, snake: Snake): boolean => snakes[snake.seat] !== snake

/** The snake that leads by that measure. Undefined for a tie. */
export const strictlyBest = (snakes: Snake[], by: 'length' | 'meals'): Snake | undefined =>
  snakes.find((snake) => snakes.every((other) => other === snake || other[by] < snake[by]))
