import type { Cell, Direction } from '../rules/board'
import type { Game } from '../rules/game'
import { twistsOf } from '../rules/twists'
import { createBot, type Bot } from './bots'
import { Explorer } from './explorer'
import { drawChart, runSlice, type Chart, type Pilot, type Sight, type Work } from './pilot'
import { Solver } from './solver/solver'
import { isMadeOfBlocks } from './solver/streets'

/** In steps for each cell of the board. A starving bot throws caution away a little sooner, and so crashes if it can. */
const STUCK_AFTER_BOARDS = 12

/** True if filling the board is sure to win the game, as the solver requires. */
function isPlain(game: Game): boolean {
  const { goal, foodCount } = game
  const [{ meals, length }] = game.snakes
  const fitsOnBoard = goal.type === 'foods' && goal.target - meals <= game.openCells - length
  const isWonByEating =
    goal.type === 'eatAll' ||
    goal.type === 'minute' ||
    (foodCount > 0 && (goal.type === 'fill' || (fitsOnBoard && !goal.steps)))
  return (
    isWonByEating &&
    game.items.size === 0 &&
    game.snakes.length === 1 &&
    twistsOf(game.setup).every((twist) => twist.keepsPlainBoard)
  )
}

export interface AutopilotView {
  promisesWin: boolean
  /** It is working the body onto its streets, and will then promise the win. */
  isJoining: boolean
  isFast: boolean
  /** The cells that it means to enter. */
  route: Cell[]
}

/** The solver where it can come to promise a win, the explorer on an expedition, and the strong bot everywhere else. */
export class Autopilot implements Pilot {
  isFast = false
  private readonly solver?: Solver
  private readonly explorer?: Explorer
  private readonly chartWork: Work<Chart>
  private bot?: Bot
  /** The bot's unfinished choice of the next step. `botsWay` is its result. */
  private botWork?: Work<Direction>
  private botsWay?: Direction
  private longest: { length: number; at: number }

  constructor(game: Game) {
    this.chartWork = drawChart(game)
    this.solver = isPlain(game) && isMadeOfBlocks(game) ? new Solver(game.foodCount) : undefined
    this.explorer = game.expedition && new Explorer(game)
    this.longest = { length: 0, at: game.steps }
  }

  view(): AutopilotView {
    const { solver, isFast } = this
    const promisesWin = solver?.promisesWin ?? false
    return { promisesWin, isJoining: solver !== undefined && !promisesWin, isFast, route: solver?.route() ?? [] }
  }

  think(sight: Sight): boolean {
    if (this.explorer) return true
    if (this.solver?.think(sight) === false) return false
    if (this.solver?.hasWay) return true
    this.botsWay ??= runSlice((this.botWork ??= this.askBot(sight)))?.result
    return this.botsWay !== undefined
  }

  choose(sight: Sight): Direction {
    if (this.explorer) return this.explorer.choose()
    while (!this.think(sight));
    const way = this.solver?.choose(sight) ?? this.botsWay!
    this.botWork = this.botsWay = undefined
    return way
  }

  private *askBot(sight: Sight): Work<Direction> {
    this.bot ??= createBot('strong', yield* this.chartWork, 0)
    return yield* this.bot.weigh(sight)
  }

  /** Call after every step. True once the snake has gone so long without a new greatest length that it is only circling. */
  isStuck({ snakes: [{ length }], steps, startedAt, grid }: Game): boolean {
    if (length > this.longest.length || startedAt > this.longest.at) this.longest = { length, at: steps }
    return steps - this.longest.at > STUCK_AFTER_BOARDS * grid.length
  }
}

const FAST_GAME_MS = 30_000
const SLOWEST_FAST_STEP_MS = 8

/** Paced so that a whole game takes about half a minute. Up to 30×30, the solver needs about 1.5 × area^1.5 steps. */
export const fastStepMs = ({ grid }: Game): number =>
  Math.min(SLOWEST_FAST_STEP_MS, FAST_GAME_MS / (1.5 * grid.length ** 1.5))
