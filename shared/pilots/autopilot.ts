import type { Game } from '../rules/game'
import { twistsOf } from '../rules/twists'
import { createBot } from './bots'
import { chartOf, sightOf, type Pilot } from './pilot'
import { createSolver } from './solver/solver'

export interface Autopilot {
  pilot: Pilot
  promisesWin: boolean
  /** Call after every step. True once the snake has gone so long without a new greatest length that it is only circling. */
  isStuck(game: Game): boolean
}

/** In steps for each cell of the board. A starving bot throws caution away a little sooner, and so crashes if it can. */
const STUCK_AFTER_BOARDS = 12

/** The solver where it can promise a win, and the strong bot everywhere else. `isOwnGame`: it is not taking over from a person. */
export function createAutopilot(game: Game, isOwnGame: boolean): Autopilot {
  const isPlain = !game.setup.maze && twistsOf(game.setup).every((twist) => twist.keepsPlainBoard)
  const chart = chartOf(game)
  const solver = isOwnGame && isPlain ? createSolver(chart, sightOf(game)) : undefined
  let longest = { length: 0, at: game.steps }
  return {
    pilot: solver ?? createBot('strong', chart, 0),
    promisesWin: solver !== undefined,
    isStuck({ snakes: [{ length }], steps, grid }) {
      if (length > longest.length) longest = { length, at: steps }
      return steps - longest.at > STUCK_AFTER_BOARDS * grid.length
    },
  }
}

const FAST_GAME_MS = 30_000
const SLOWEST_FAST_STEP_MS = 8

/** Paced so that a whole game takes about half a minute. Up to 30×30, the solver needs about 1.5 × area^1.5 steps. */
export const fastStepMs = ({ grid }: Game): number =>
  Math.min(SLOWEST_FAST_STEP_MS, FAST_GAME_MS / (1.5 * grid.length ** 1.5))
