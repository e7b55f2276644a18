import type { Cell, Direction } from '../board'
import type { Game, Terrain } from '../game'
import type { Snake } from '../snake'

/** Where a move leads with every twist in force, or undefined beyond an edge. */
export type NextCell = (terrain: Terrain, cell: Cell, direction: Direction) => Cell | undefined

/** A change to the rules. It keeps no state of its own: what it must remember goes in `game.items`. */
export interface Twist {
  /** Before the first food is served. */
  onStart?: (game: Game) => void
  /** A head is about to enter `cell`. Returns the cell that it enters instead. */
  redirect?: (terrain: Terrain, cell: Cell, direction: Direction) => Cell | undefined
  /** A twist that has this hook spares every blocked snake, which stays where it is. */
  onBlocked?: (game: Game, snake: Snake, nextCell: NextCell) => void
  /** A head is entering one of this twist's pickups. Returns the points for it. */
  onPickup?: (game: Game, cell: Cell) => number
  /** Once for each food eaten, after all snakes have moved. `meal` counts them from 1. */
  afterMeal?: (game: Game, meal: number, nextCell: NextCell) => void
  afterStep?: (game: Game) => void
}
