import type { AutopilotView } from '../pilots/autopilot'
import type { Cell, Direction } from '../rules/board'
import type { Fight } from '../rules/bosses/boss'
import { fullLengthOf, type Expedition } from '../rules/expedition/expedition'
import { restingPerks, type PerkName } from '../rules/expedition/perks'
import { foodWorthIn } from '../rules/expedition/room'
import { allItems, type DeathCause, type Game, type GameEvent, type Outcome } from '../rules/game'
import { goalProgressOf, type GoalProgress } from '../rules/goals'
import type { Item } from '../rules/items'
import type { Medal } from '../rules/mazes/maze'
import { hasSeveralSnakes, type Setup } from '../rules/setup'
import { cellsOf, effectUntil, type Crash, type Hop, type Snake } from '../rules/snake'
import type { Stage } from '../rules/stage-format/stage'
import { lightOf } from '../rules/twists'
import { measureOf } from './measure'
import type { Assist } from './recording'

export type Phase = 'ready' | 'playing' | 'paused' | 'over'
export type PlayEvent =
  | GameEvent
  | { type: 'turned'; player: number; direction: Direction }
  /** The autopilot could get no further, and has switched itself off. */
  | { type: 'gaveUp' }
  /** Where one press is one step, a step that way has been refused. `fall` is where the snake would have fallen to. */
  | { type: 'bumped'; direction: Direction; cause: DeathCause | 'carried'; fall?: Pick<SnakeView, 'cells' | 'fell'> }
  | { type: 'record' }
  | { type: 'medal'; medal: Medal }

export interface SnakeView {
  /** The player who steers it. */
  seat: number
  /** Head first. A dead rival is shown where it died, and has none from the next step on. */
  cells: Cell[]
  greatestLength: number
  isMirrored: boolean
  travelled: number
  hops: readonly Hop[]
  /** The steps for which it has yet to wait. */
  rest: number
  /** By how many cells it fell in the last step, after its move. */
  fell: number
  hasShield: boolean
  magnetUntil: number
  score: number
  meals: number
  /** Steps since its last food. */
  idle: number
  alive: boolean
  crash?: Crash
  /** The way from neck to head. */
  heading: Direction
  /** Where the snout points. */
  facing: Direction
  /** Where the eyes point. */
  gaze: Direction
  /** The round is waiting for this player's first direction. */
  awaited?: boolean
}

export interface ExpeditionView extends Expedition {
  /** With the part of the snake that is still outside the door. */
  length: number
  /** What the next food is worth. */
  worth: number
  /** The perks that can do no more in this room. */
  resting: PerkName[]
}

/** What lies on the board. */
export interface BoardView {
  setup: Setup
  stage?: Stage
  /** Toward any goal but a free game's. */
  headway?: GoalProgress
  fight?: Fight
  expedition?: ExpeditionView
  crashes: number
  splits: readonly number[]
  width: number
  height: number
  steps: number
  startedAt: number
  level: number
  slowestLevel: number
  playMs: number
  foods: Cell[]
  /** The maze's. Those that grow are among the `items`. */
  walls: readonly Cell[]
  items: readonly Item[]
  /** The players' snakes by seat, then any twins. */
  snakes: SnakeView[]
  hasHoles: boolean
  /** In the dark: how far from a head the board can be seen, in cells. */
  light?: number
  outcome?: Outcome
  ghost?: GhostView
}

export interface GhostView {
  /** Gone once its game has ended. */
  snake?: SnakeView
  score: number
  finalScore: number
  finalSteps: number
  finalMeals: number
  /** Its time, if it reached its goal. */
  finalMs?: number
  /** The name of the other player in the house whose game it is. */
  owner?: string
  /** The help that its game had, such as the autopilot's. */
  assist?: Assist
  /** The splits so far. `aheadMs` is missing where the ghost never got that far. */
  splits: { foods: number; aheadMs?: number }[]
}

/** A game or a replay in motion. */
export interface PlayView extends BoardView {
  phase: Phase
  /** The time from this step to the next. */
  stepMs: number
  /** The snake is waiting out the delay after a pause. */
  resuming?: boolean
  assist?: Assist
  /** The game counts as one whose snake waits. */
  waits?: true
  /** The steps that the first snake can still take straight on, if a crash is that near. */
  stepsToCrash?: number
  /** The cell that was clicked, while the snake is on its way there. */
  destination?: Cell
  /** Set while it is steering. */
  autopilot?: AutopilotView
  /** Set while a replay is in front of the game; all else then describes the replay. `choice` is what it takes of the offer on show. */
  replay?: { length: number; speed: number; finalScore: number; choice?: number }
}

export function viewSnake(snake: Snake): SnakeView {
  const { seat, hops, score, meals, idle, alive, crash, heading, facing, travelled, rest, fell } = snake
  return {
    seat,
    cells: cellsOf(snake),
    greatestLength: snake.greatestLength,
    isMirrored: effectUntil(snake, 'mirrored') >= 0,
    travelled,
    rest,
    fell,
    hasShield: effectUntil(snake, 'shield') >= 0,
    magnetUntil: effectUntil(snake, 'magnet'),
    hops,
    score,
    meals,
    idle,
    alive,
    crash,
    heading,
    facing,
    gaze: facing,
  }
}

export function viewBoard(game: Game): BoardView {
  const { setup, stage, width, height, steps, startedAt, level, slowestLevel, playMs, outcome, expedition } = game
  return {
    setup,
    stage,
    headway: stage || !['fill', 'lastAlive'].includes(game.goal.type) ? goalProgressOf(game) : undefined,
    fight: game.fight,
    expedition: expedition && {
      ...expedition,
      length: fullLengthOf(game),
      worth: foodWorthIn(game),
      resting: restingPerks(game),
    },
    crashes: game.crashes,
    splits: game.splits,
    width,
    height,
    steps,
    startedAt,
    level,
    slowestLevel,
    playMs,
    outcome,
    foods: [...game.foods],
    walls: game.mazeWalls,
    items: allItems(game),
    hasHoles: game.canCross !== undefined && !expedition,
    light: lightOf(game),
    snakes: game.snakes.map((snake) => ({ ...viewSnake(snake), ...(snake.lastStep < steps && { cells: [] }) })),
  }
}

/** Elsewhere points decide nothing, and are not shown. */
export const countsPoints = ({ setup, stage }: BoardView): boolean =>
  (!stage || setup.expedition !== undefined) && !hasSeveralSnakes(setup) && measureOf(setup).fields.entry === 'score'
