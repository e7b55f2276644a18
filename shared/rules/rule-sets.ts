import { cellAt, type Board, type Cell } from './board'
import type { Start } from './snake'

export interface RuleSet {
  wraps: boolean
  defaultSide: number
  startScore: number
  /** The idle steps over which a food's worth drains away, if it does. */
  drainSteps?: number
  start(board: Board): Start
  /** `idle` counts the steps without food, the eating step left out. */
  foodPoints: (idle: number, stepMs: number) => number
}

const half = (side: number): number => Math.trunc(side / 2)
const centreOf = (board: Board): Cell => cellAt(board, half(board.width), half(board.height))

const classic: RuleSet = {
  wraps: false,
  defaultSide: 30,
  startScore: 0,
  drainSteps: 50,
  start(board) {
    const length = board.width > 20 ? 10 : half(board.width)
    return { cells: Array.from({ length }, (_, index) => centreOf(board) + index), heading: 'left', facing: 'up' }
  },
  foodPoints(idle, stepMs) {
    const points = Math.trunc((10_000 - 200 * idle) / stepMs)
    return points > 0 ? points : 10
  },
}

const wrap: RuleSet = {
  wraps: true,
  defaultSide: 20,
  startScore: 3,
  start: (board) => ({ cells: [1, 0, -1].map((offset) => centreOf(board) + offset), heading: 'right' }),
  foodPoints: () => 1,
}

export const RULE_SETS = { classic, wrap }
export type RuleSetName = keyof typeof RULE_SETS
export const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSetName[]
