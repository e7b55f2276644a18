import type { Board, Cell } from './board'
import type { Fight } from './bosses/boss'
import type { Expedition } from './expedition/expedition'
import type { Goal } from './goals'
import type { Item, ItemOf } from './items'
import type { StartPlace } from './lanes'
import type { Setup } from './setup'
import type { Snake } from './snake'
import { stepMsAt } from './speed'
import type { Stage } from './stage-format/stage'
import type { TwistName } from './twists'
import type { Twist } from './twists/twist'

/**
 * What is uppermost on a cell. `floor` and `solid` are items' layers. What lies under a snake is there again when
 * the tail has passed.
 */
export const Tile = { free: 0, food: 1, floor: 2, snake: 3, wall: 4, solid: 5 } as const
export type Tile = (typeof Tile)[keyof typeof Tile]

export type DeathCause =
  | 'wall'
  | 'self'
  | 'rival'
  | 'twin'
  | 'cage'
  | 'crate'
  | 'shell'
  | 'order'
  | 'burr'
  | 'ice'
  | 'arrow'
  | 'sent'
  | 'prowler'
  | 'husk'
  | 'echo'
  | 'boss'
  | 'attack'
  | 'bramble'
  | 'fall'
  | 'thorns'
  | 'lostCrate'

/** Names a sound and a sparkle. For what a snake carries, see `effects.ts`. */
export type SignName = TwistName | 'exit' | 'gem' | 'threat' | 'hit' | 'hurt' | 'perk' | 'tongue' | 'bramble' | 'danger'

/** `player` is the seat of the snake concerned. */
export type GameEvent =
  | { type: 'ate'; player: number; cell: Cell; points: number }
  | { type: 'died'; player: number; cause: DeathCause }
  | { type: 'won'; player: number }
  /** A twist or an item has acted on that cell. */
  | { type: 'sign'; of: SignName; cell: Cell; points?: number }
  /** In an expedition: a room has been left, or a ware bought. */
  | { type: 'leftRoom' | 'bought' }
  /** The game is lost without a crash. */
  | { type: 'beaten' }
  /** The board has become crowded, and the twists' hindrances have left it. */
  | { type: 'cleared' }

export type Outcome =
  | { type: 'lost'; cause: DeathCause | 'time' | 'outEaten' | 'noLives' }
  | { type: 'won' }
  /** The end of a game of several players. A draw has no winner. */
  | { type: 'round'; winner: number | null }

/** The whole state of a game. */
export interface Game extends Board {
  readonly setup: Setup
  readonly stage?: Stage
  /** Which of the seed's layouts the twists began with. See `dealGame`. */
  readonly deal: number
  /** Where a match's players began. Unset, they take the maze's starts or the corners, in order. */
  readonly lineUp?: StartPlace[]
  goal: Goal
  /** The twists in force. Any that `hinders` is dropped once the board is crowded. */
  twists: readonly Twist[]
  /** A `Tile` for each cell. Write it through `setTile`. */
  grid: Uint8Array
  freeCells: number
  /** The number of cells that are neither walls nor solid. */
  openCells: number
  /** Replace it to change it. */
  mazeWalls: readonly Cell[]
  /** Change items and foods only through `contents.ts`. */
  items: Map<Cell, readonly Item[]>
  /** The items with an `afterMoves` or `afterStep` hook. */
  activeItems: readonly Item[]
  /** No item's time is up before this step. */
  nextExpiry: number
  /** The players' snakes by seat, then any twins. */
  snakes: Snake[]
  /** Unset, no body can be crossed anywhere. */
  readonly canCross: Twist['canCross']
  /** A cell for each segment that lies on another. */
  crossings: Cell[]
  foods: Cell[]
  /** The number of foods to keep on the board. */
  foodCount: number
  /** The step of the last meal, or at which the food was last served anew. */
  freshAt: number
  foodsServed: number
  /** Foods eaten, by all snakes together. */
  meals: number
  /** The number of steps with a crash. Counted only in feasts and teams. */
  crashes: number
  /** At each fifth of a sprint: `playMs`, or the score in a minute's sprint. */
  splits: readonly number[]
  fight?: Fight
  expedition?: Expedition
  level: number
  /** The lowest level that any step was taken at; before the first, the starting level. */
  slowestLevel: number
  steps: number
  /** The step at which this board was laid out: 0, but for an expedition's later rooms. */
  readonly startedAt: number
  /** The steps' times added up, so pauses do not count. */
  playMs: number
  outcome?: Outcome
}

/** What can be seen of a game, which is all that decides where a snake can go. */
export type Position = Readonly<Board & Pick<Game, 'grid' | 'items' | 'foods' | 'snakes' | 'canCross' | 'steps'>>

/** Null for a draw, and undefined for all but a finished round. */
export const winnerOf = ({ outcome }: { outcome?: Outcome }) => (outcome?.type === 'round' ? outcome.winner : undefined)

export const isOpen = (tile: number): boolean => tile < Tile.wall

export function setTile(game: Game, cell: Cell, tile: Tile): void {
  const former = game.grid[cell]
  game.freeCells += Number(tile === Tile.free) - Number(former === Tile.free)
  game.openCells += Number(isOpen(tile)) - Number(isOpen(former))
  game.grid[cell] = tile
}

const NO_ITEMS: readonly Item[] = []

export const itemsAt = ({ items }: Pick<Game, 'items'>, cell: Cell): readonly Item[] => items.get(cell) ?? NO_ITEMS

export const itemAt = <Kind extends Item['kind']>(game: Pick<Game, 'items'>, cell: Cell, kind: Kind) =>
  game.items.get(cell)?.find((item) => item.kind === kind) as ItemOf<Kind> | undefined

export function allItems({ items }: Pick<Game, 'items'>): Item[] {
  const all: Item[] = []
  for (const stack of items.values()) for (const item of stack) all.push(item)
  return all
}

/** The step that is `share` × (width + height) ahead, so that lifetimes grow with the board. */
export const stepsFromNow = ({ steps, width, height }: Game, share: number): number =>
  steps + Math.round(share * (width + height))

export const isPuzzle = ({ stage }: Pick<Game, 'stage'>): boolean => stage?.pace === 'turns'

export const isAtStart = ({ steps, startedAt }: Pick<Game, 'steps' | 'startedAt'>): boolean => steps === startedAt

/** Several snakes on equal terms, as against a stage with a rival. */
export const isVersus = ({ setup, stage }: Pick<Game, 'setup' | 'stage'>): boolean => setup.players.length > 1 && !stage

const REST_MS = 700

/** The steps that a snake waits while its player finds it, or a new way. */
export const restStepsOf = (game: Game): number => (isPuzzle(game) ? 0 : Math.round(REST_MS / stepMsAt(game.level)))

/** A copy that shares nothing that a step changes in place. */
export function cloneGame(game: Game): Game {
  return {
    ...game,
    grid: game.grid.slice(),
    items: new Map(game.items),
    foods: [...game.foods],
    crossings: [...game.crossings],
    snakes: game.snakes.map((snake) => ({ ...snake, ring: snake.ring.slice(), mealMs: [...snake.mealMs] })),
  }
}
