import type { Board, Cell } from './board'
import type { Goal } from './goals'
import type { Item } from './items'
import type { Setup } from './setup'
import type { Snake } from './snake'

/**
 * What is uppermost on a cell. `floor` and `solid` are an item's layer: a snake can lie on a floor item, which is there again
 * when the tail has passed.
 */
export const Tile = { free: 0, food: 1, floor: 2, snake: 3, wall: 4, solid: 5 } as const
export type Tile = (typeof Tile)[keyof typeof Tile]

export type DeathCause = 'wall' | 'self' | 'rival'

/** `player` is the seat of the snake concerned. */
export type GameEvent =
  | { type: 'ate'; player: number; cell: Cell; points: number }
  | { type: 'died'; player: number; cause: DeathCause }
  | { type: 'won'; player: number }

export type Outcome =
  | { type: 'lost'; cause: DeathCause }
  | { type: 'won' }
  /** The end of a game of several players. A draw has no winner. */
  | { type: 'round'; winner: number | null }

/** The whole state of a game, as plain data. */
export interface Game extends Board {
  readonly setup: Setup
  /** Which of the seed's layouts the twists began with. See `dealGame`. */
  readonly deal: number
  readonly goal: Goal
  /** A `Tile` for each cell. Write it through `setTile`. */
  grid: Uint8Array
  freeCells: number
  /** Those that a snake could cover. */
  openCells: number
  readonly mazeWalls: readonly Cell[]
  /** Oldest first. */
  items: Map<Cell, Item>
  /** No item's time is up before this step. */
  nextExpiry: number
  snakes: Snake[]
  foods: Cell[]
  foodsServed: number
  /** Foods eaten, by all snakes together. */
  meals: number
  level: number
  /** The lowest level that any step was taken at; before the first, the starting level. */
  slowestLevel: number
  steps: number
  /** The steps' times added up, so pauses do not count. */
  playMs: number
  outcome?: Outcome
}

/** A step that is under way, as twists and items meet it. */
export interface Tick {
  readonly game: Game
  /** What has happened in it so far. Whoever makes something happen adds to it. */
  readonly events: GameEvent[]
}

/** Null for a draw, and undefined for all but a finished round. */
export const winnerOf = ({ outcome }: { outcome?: Outcome }) => (outcome?.type === 'round' ? outcome.winner : undefined)

export const isOpen = (tile: number): boolean => tile < Tile.wall
export const isEnterable = (tile: number): boolean => tile < Tile.snake

export function setTile(game: Game, cell: Cell, tile: Tile): void {
  const former = game.grid[cell]
  game.freeCells += Number(tile === Tile.free) - Number(former === Tile.free)
  game.openCells += Number(isOpen(tile)) - Number(isOpen(former))
  game.grid[cell] = tile
}

/** Uncovers what lay under a snake. */
export const vacate = (game: Game, cell: Cell): void =>
  setTile(game, cell, game.items.has(cell) ? Tile.floor : Tile.free)

export function removeItem(game: Game, { cell }: Item): void {
  game.items.delete(cell)
  if (game.grid[cell] !== Tile.snake) setTile(game, cell, Tile.free)
}

export function award({ events }: Tick, snake: Snake, cell: Cell, points: number): void {
  snake.score += points
  events.push({ type: 'ate', player: snake.seat, cell, points })
}

/** A copy that shares nothing that a step changes in place. */
export function cloneGame(game: Game): Game {
  return {
    ...game,
    grid: game.grid.slice(),
    items: new Map(game.items),
    foods: [...game.foods],
    snakes: game.snakes.map((snake) => ({ ...snake, ring: snake.ring.slice(), mealMs: [...snake.mealMs] })),
  }
}
