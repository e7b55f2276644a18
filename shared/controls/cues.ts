// The guiding sounds that a board calls for. Sides and heights are the screen's, as the arrow keys are.
import type { GameView } from '../contract/view'
import { WARNING_STEPS } from '../play/presses'
import { columnOf, distance, rowOf, type Cell } from '../rules/board'
import { hasOffer } from '../rules/expedition/expedition'
import type { Item } from '../rules/items'
import { boardOf } from '../rules/setup'

export interface Beacon {
  /** From -1 for left to 1 for right. It is 0 only in the goal's column. */
  pan: number
  /** In Hz. It is `LEVEL_HZ` only in the goal's row. */
  pitch: number
  /** In beats a second. */
  rate: number
}

export interface Cues {
  /** A change of this is a step, and ticks. */
  step: string
  beacon?: Beacon
  /** The pitch of the warning of a crash, in Hz. */
  warning?: number
}

export const LEVEL_HZ = 523
/** One cell aside or one row away is already plain to the ear, since lining up is all that matters. */
const LEAST = { pan: 0.6, semitones: 4 }
/** From so many cells on, a goal sounds no further aside, above or below. */
const REACH = 9
const WARNING_HZ = 147

/** For a goal that lies so many cells to the right and down. */
export function beaconAt(across: number, down: number): Beacon {
  const beyondFirst = (cells: number) => Math.min(Math.abs(cells), REACH) - 1
  return {
    pan: Math.sign(across) * (LEAST.pan + ((1 - LEAST.pan) * beyondFirst(across)) / (REACH - 1)),
    pitch: LEVEL_HZ * 2 ** ((-Math.sign(down) * (LEAST.semitones + beyondFirst(down))) / 12),
    rate: 2.5 + 22 / (1 + Math.abs(across) + Math.abs(down)),
  }
}

/** It rises by a minor third with each step toward the crash. */
export const warningAt = (stepsToCrash: number): number => WARNING_HZ * 2 ** ((WARNING_STEPS - 1 - stepsToCrash) / 4)

/** The cells that are worth going to next: an open exit, or else the keys and the foods that can be eaten now, or else the boss. */
function goalsOf({ items, foods }: GameView): Cell[] {
  const cellsOf = (isMeant: (item: Item) => boolean) => items.filter(isMeant).map(({ cell }) => cell)
  const first = Math.min(...items.map((item) => (item.kind === 'numeral' ? item.number : Infinity)))
  const barred = cellsOf((item) => item.kind === 'cage' || (item.kind === 'numeral' && item.number > first))
  const choices = [
    cellsOf((item) => item.kind === 'exit' && item.foodsLeft === 0),
    [...cellsOf(({ kind }) => kind === 'key'), ...foods.filter((cell) => !barred.includes(cell))],
    cellsOf(({ kind }) => kind === 'crate' || kind === 'boss'),
  ]
  return choices.find((cells) => cells.length > 0) ?? []
}

/** Undefined unless the player's snake is on show, and about to move or moving. */
export function cuesOf(view: GameView): Cues | undefined {
  const { isHome, panel, replay, outcome, autopilot, phase, movesByPress, stepsToCrash } = view
  const [{ cells, alive }] = view.snakes
  const isPaused = phase === 'paused' && !movesByPress
  if (isHome || panel || replay || outcome || autopilot || isPaused || !alive || hasOffer(view)) return undefined
  const [board, [head]] = [boardOf(view.setup), cells]
  const goal = goalsOf(view)
    .sort((a, b) => distance(board, head, a) - distance(board, head, b))
    .at(0)
  // Over an edge that wraps, the nearer way.
  const gap = (cells: number, side: number) => (board.wraps ? cells - side * Math.round(cells / side) : cells)
  const across = goal === undefined ? 0 : gap(columnOf(board, goal) - columnOf(board, head), board.width)
  const down = goal === undefined ? 0 : gap(rowOf(board, goal) - rowOf(board, head), board.height)
  return {
    step: `${view.id} ${view.steps}`,
    beacon: goal === undefined ? undefined : beaconAt(across, down),
    warning: stepsToCrash === undefined ? undefined : warningAt(stepsToCrash),
  }
}
