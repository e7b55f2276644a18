import type { Board, Cell, Direction } from './board'
import type { Setup } from './setup'
import type { Snake } from './snake'

export const Tile = { free: 0, food: 1, snake: 2 } as const
export type Tile = (typeof Tile)[keyof typeof Tile]

export type DeathCause = 'wall' | 'self'

export type GameEvent =
  | { type: 'ate'; player: number; cell: Cell; points: number }
  | { type: 'died'; player: number; cause: DeathCause; direction: Direction }
  | { type: 'won'; player: number }

export type Outcome = { type: 'lost'; cause: DeathCause } | { type: 'won' }

/** The whole state of a game, as plain data. */
export interface Game extends Board {
  readonly setup: Setup
  /** A `Tile` for each cell. Write it through `setTile`. */
  grid: Uint8Array
  freeCells: number
  snakes: Snake[]
  foods: Cell[]
  foodsServed: number
  level: number
  /** The lowest level that any step was taken at; before the first, the starting level. */
  slowestLevel: number
  steps: number
  /** The steps' times added up, so pauses do not count. */
  playMs: number
  outcome?: Outcome
}

export function setTile(game: Game, cell: Cell, tile: Tile): void {
  game.freeCells += Number(tile === Tile.free) - Number(game.grid[cell] === Tile.free)
  game.grid[cell] = tile
}

/** A copy that shares nothing that a step changes. */
export function cloneGame(game: Game): Game {
  return {
    ...game,
    grid: game.grid.slice(),
    foods: [...game.foods],
    snakes: game.snakes.map((snake) => ({ ...snake, ring: snake.ring.slice(), mealMs: [...snake.mealMs] })),
  }
}
