import type { Panel } from '../panels'
import type { Cell, Direction } from '../rules/board'
import type { Game, Outcome } from '../rules/game'
import type { Setup } from '../rules/setup'
import { cellsOf } from '../rules/snake'
import type { Phase, PlayEvent } from './play'

export interface SnakeView {
  /** Head first. */
  cells: Cell[]
  score: number
  alive: boolean
  /** The way from neck to head. */
  heading: Direction
  /** Where the snout points. */
  facing: Direction
  /** Where the eyes point. */
  gaze: Direction
}

/** What lies on the board. */
export interface BoardView {
  setup: Setup
  width: number
  height: number
  steps: number
  level: number
  foods: Cell[]
  snakes: SnakeView[]
  outcome?: Outcome
}

/** All that the page shows of the game. */
export interface GameView extends BoardView {
  phase: Phase
  /** The snake is waiting out the delay after a pause. */
  resuming: boolean
  /** While one is open, the game is still and keys belong to the panel. */
  panel?: Panel
  /** What has happened since the previous view. */
  events: PlayEvent[]
}

export function viewBoard(game: Game, gazeOf = (player: number) => game.snakes[player].facing): BoardView {
  const { setup, width, height, steps, level, outcome } = game
  const snakes = game.snakes.map((snake, player) => {
    const { score, alive, heading, facing } = snake
    return { cells: cellsOf(snake), score, alive, heading, facing, gaze: gazeOf(player) }
  })
  return { setup, width, height, steps, level, foods: [...game.foods], snakes, outcome }
}
