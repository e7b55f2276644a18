import { cellAt, neighbour, OFFSET, type Cell, type Direction } from './board'
import { vacate, verdictAt } from './contents'
import { hooksOf } from './effects'
import { itemsAt, setTile, Tile, type DeathCause, type Game, type Position } from './game'
import { ruleOf } from './items'
import {
  cellsOf,
  dropTail,
  headOf,
  isIntoNeck,
  pushHead,
  snakesOf,
  tailOf,
  type ForcedMove,
  type Crash,
  type Snake,
} from './snake'

/** The way that the snake goes in the next step if its player asks for `way`. */
export function wayOf({ steps }: Position, snake: Snake, way: Direction): Direction {
  if (snake.carried) return snake.carried.way
  for (const effect of snake.effects) way = hooksOf(effect, steps + 1)?.steer?.(snake, way) ?? way
  return way
}

/** The cell that a move lands on, through any portal. Undefined beyond an edge. */
export function landingOf(position: Position, from: Cell, way: Direction): Cell | undefined {
  const cell = neighbour(position, from, way)
  if (cell === undefined || position.grid[cell] !== Tile.solid) return cell
  const verdict = verdictAt(position, cell, way)
  return verdict !== 'enter' && 'to' in verdict ? verdict.to : cell
}

/** The move that ice or an arrow forces on a head that enters the cell going `way`. */
export function forcedMoveAt(position: Position, cell: Cell, way: Direction): ForcedMove | undefined {
  for (const item of itemsAt(position, cell)) {
    const forced = ruleOf(item).carries?.(item, way)
    if (forced) return forced
  }
  return undefined
}

const isCrossable = (position: Position, cell: Cell): boolean =>
  position.canCross?.(position, cell) === true &&
  !position.snakes.some((snake) => snake.alive && headOf(snake) === cell)

/** The cell that a move enters, or undefined if it is blocked. As in both originals, a tail blocks: it has not moved yet. */
export function entryFrom(position: Position, from: Cell, way: Direction): Cell | undefined {
  const cell = landingOf(position, from, way)
  if (cell === undefined) return undefined
  const tile = position.grid[cell]
  if (tile === Tile.free) return cell
  if (tile === Tile.wall || (tile === Tile.snake && !isCrossable(position, cell))) return undefined
  return verdictAt(position, cell, way) === 'enter' ? cell : undefined
}

/** `entryFrom` for a snake's head, which may not turn back even if its neck has a hole. */
export const lookAhead = (position: Position, snake: Snake, way: Direction): Cell | undefined =>
  isIntoNeck(snake, way) ? undefined : entryFrom(position, headOf(snake), way)

/** Whether a player's next step would end against something, if they asked for that direction. */
export const wouldCrash = (position: Position, seat: number, asked: Direction): boolean =>
  snakesOf(position, seat).some(
    (snake) => snake.rest === 0 && lookAhead(position, snake, wayOf(position, snake, asked)) === undefined,
  )

/** What stops a snake that cannot go the way it faces. */
export function crashOf(game: Game, snake: Snake): Crash {
  const cell = landingOf(game, headOf(snake), snake.facing)
  return { cause: snake.carried?.cause ?? causeAt(game, snake, cell), cell }
}

function causeAt(game: Game, snake: Snake, cell: Cell | undefined): DeathCause {
  if (cell === undefined || game.grid[cell] === Tile.wall) return 'wall'
  const verdict = game.grid[cell] === Tile.snake ? 'enter' : verdictAt(game, cell, snake.facing)
  if (verdict !== 'enter') return 'dies' in verdict ? verdict.dies : 'wall'
  if (cellsOf(snake).includes(cell) && !isCrossable(game, cell)) return 'self'
  const isThere = (twin: Snake) => cellsOf(twin).includes(cell) || lookAhead(game, twin, twin.facing) === cell
  return snakesOf(game, snake.seat).some((own) => own !== snake && isThere(own)) ? 'twin' : 'rival'
}

/** Frees the tail's cell. */
export function shorten(game: Game, snake: Snake): void {
  vacate(game, tailOf(snake))
  dropTail(snake)
}

/** Puts the head on `cell`, which the way that it faces leads to. */
export function lengthen(game: Game, snake: Snake, cell: Cell): void {
  const { x, y } = OFFSET[snake.facing]
  pushHead(snake, cell, cell !== headOf(snake) + cellAt(game, x, y))
  if (game.grid[cell] === Tile.snake) game.crossings.push(cell)
  else setTile(game, cell, Tile.snake)
}
