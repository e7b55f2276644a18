import type { Game } from '../rules/game'
import { createBot } from './bots'
import { chartOf, sightOf, type Pilot } from './pilot'
import { createSolver } from './solver/solver'

export interface Autopilot {
  pilot: Pilot
  promisesWin: boolean
}

/** The solver where it can promise a win, and the strong bot everywhere else. `isOwnGame`: it is not taking over from a person. */
export function createAutopilot(game: Game, isOwnGame: boolean): Autopilot {
  const { maze, twists } = game.setup
  const chart = chartOf(game)
  const solver = isOwnGame && !maze && twists.length === 0 ? createSolver(chart, sightOf(game)) : undefined
  return { pilot: solver ?? createBot('strong', chart, 0), promisesWin: solver !== undefined }
}

const FAST_GAME_MS = 30_000
const SLOWEST_FAST_STEP_MS = 8

/** Paced so that a whole game takes about half a minute. Up to 30×30, the solver needs about 1.5 × area^1.5 steps. */
export const fastStepMs = ({ grid }: Game): number =>
  Math.min(SLOWEST_FAST_STEP_MS, FAST_GAME_MS / (1.5 * grid.length ** 1.5))
