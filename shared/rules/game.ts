import type { Board, Cell } from './board'
import type { Setup } from './setup'
import type { Snake } from './snake'

/** A `pickup` is a twist's and can be entered, like food. A `fixture` is a twist's and can never be lain on, like a wall. */
export const Tile = { free: 0, food: 1, pickup: 2, snake: 3, wall: 4, fixture: 5 } as const
export type Tile = (typeof Tile)[keyof typeof Tile]

export type DeathCause = 'wall' | 'self' | 'rival'

export type GameEvent =
  | { type: 'ate'; player: number; cell: Cell; points: number }
  | { type: 'died'; player: number; cause: DeathCause }
  | { type: 'won'; player: number }

export type Outcome =
  | { type: 'lost'; cause: DeathCause }
  | { type: 'won' }
  /** The end of a game of several snakes. A draw has no winner. */
  | { type: 'round'; winner: number | null }

/** Something that a twist has put on the board. What `value` means is the twist's own business. */
export interface Item {
  readonly twist: string
  readonly cell: Cell
  readonly tile: Tile
  readonly value: number
}

/** All that decides where a move leads. */
export interface Terrain extends Board {
  readonly setup: Setup
  items: readonly Item[]
}

/** The whole state of a game, as plain data. */
export interface Game extends Terrain {
  /** A `Tile` for each cell. Write it through `setTile`. */
  grid: Uint8Array
  freeCells: number
  /** Those that a snake could cover. */
  openCells: number
  readonly mazeWalls: readonly Cell[]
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

export function addItem(game: Game, item: Item): void {
  game.items = [...game.items, item]
  setTile(game, item.cell, item.tile)
}

export function removeItem(game: Game, item: Item): void {
  game.items = game.items.filter((other) => other !== item)
  setTile(game, item.cell, Tile.free)
}

/** A copy that shares nothing that a step changes in place. */
export function cloneGame(game: Game): Game {
  return {
    ...game,
    grid: game.grid.slice(),
    foods: [...game.foods],
    snakes: game.snakes.map((snake) => ({ ...snake, ring: snake.ring.slice(), mealMs: [...snake.mealMs] })),
  }
}
