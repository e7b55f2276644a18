import type { Board, Cell } from '../board'
import type { Game } from '../game'
import type { Snake, Start } from '../snake'
import type { Tick } from '../tick'

/** Puts items into a game, or changes a rule. It keeps no state of its own: what it must remember is on the board. */
export interface Twist {
  /** It can be played only one step to a press. */
  isForPuzzles?: true
  /** No snake ever dies, so nobody can be the last alive, and there are no medals. */
  immortal?: true
  /** Length comes without eating, so it earns no medals. */
  growsUnfed?: true
  /** It puts things in the way, or the food out of reach. `upkeep.ts` sees that they never make a game hopeless. */
  hinders?: true
  /** It leaves every cell and every move as in a plain game, so the autopilot's promise holds. */
  keepsPlainBoard?: true
  /** What it lays out at the start can be deadly from afar, so `deal.ts` checks that the start is fair. */
  needsFairDeal?: true
  /** There are always at least so many foods. */
  leastFoods?: number
  /** How many cells the twist has blocked for good after that many meals. */
  cellsTaken?: (meals: number) => number
  /** A second snake for each player. */
  twins?: (own: Start[], board: Board) => Start[]
  /** Starts that leave room for the `twins`. If it finds none, the game has no twins. */
  starts?: (usual: Start[], board: Board, walls: readonly Cell[]) => Start[] | undefined
  /** True for the cells on which a head may cross a body. */
  canCross?: (board: Board & Partial<Pick<Game, 'snakes'>>, cell: Cell) => boolean
  /** How far from a head the board can be seen, in cells. */
  light?: (game: Game) => number
  /** What the next food is worth, in place of the rule set's points. */
  foodPoints?: (game: Game) => number
  /** Before the first food is served. */
  onStart?: (game: Game) => void
  /** A test of whether a free cell suits the next food. */
  foodSites?: (game: Game) => (cell: Cell) => boolean
  /** A food has been served on a cell that suits every twist. `game.foodsServed` counts it. */
  onFood?: (game: Game, cell: Cell) => void
  /** A snake cannot go the way that it faces. One that is spared stays where it is. */
  onCrash?: (tick: Tick, snake: Snake) => 'spared' | undefined
  /** `left` is the cell that its tail has left, unless it grew. */
  afterMove?: (tick: Tick, snake: Snake, left: Cell | undefined) => void
  /** Runs before every `afterMeal`, so change the eater here. */
  onMeal?: (tick: Tick, eater: Snake) => void
  /** Once for each food eaten, after all snakes have moved. `game.meals` counts that food, and none after it. */
  afterMeal?: (tick: Tick, eater: Snake) => void
  afterStep?: (tick: Tick) => void
  /** Runs once the board has an outcome, and may take that away again. */
  onOutcome?: (tick: Tick) => void
}
