import type { Board } from './board'
import { MAZES, type MazeName } from './mazes'
import { sizeOf } from './mazes/maze'
import { RULE_SETS, type RuleSetName } from './rule-sets'
import type { TwistName } from './twists'

export const FOOD_COUNTS = [1, 3, 5] as const

export const PLAYER_KINDS = ['human', 'weak', 'medium', 'strong'] as const
export type PlayerKind = (typeof PLAYER_KINDS)[number]
export const MOST_PLAYERS = 4

export interface Setup {
  rules: RuleSetName
  width: number
  height: number
  /** The level that the game starts at. */
  level: number
  seed: number
  foodCount: (typeof FOOD_COUNTS)[number]
  maze: MazeName | null
  twists: TwistName[]
  /** One for each snake. More than one make a match. */
  players: PlayerKind[]
}

export const DEFAULT_SETUP: Setup = {
  rules: 'classic',
  width: 30,
  height: 30,
  level: 4,
  seed: 0,
  foodCount: 1,
  maze: null,
  twists: [],
  players: ['human'],
}

export const OFFERED_BOARDS = [
  { width: 10, height: 10 },
  { width: 17, height: 15 },
  { width: 20, height: 20 },
  { width: 20, height: 30 },
  { width: 30, height: 30 },
  { width: 60, height: 60 },
]

export const boardOf = ({ rules, width, height }: Setup): Board => ({ width, height, wraps: RULE_SETS[rules].wraps })

/** A maze brings its own size with it. */
export function changeSetup(setup: Setup, changes: Partial<Setup>): Setup {
  return { ...setup, ...(changes.maze && sizeOf(MAZES[changes.maze].rows)), ...changes }
}

export const isMatch = ({ players }: Setup): boolean => players.length > 1

/** The twists' order means nothing. */
export function isSameSetup(a: Setup, b: Setup): boolean {
  const [first, second] = [a, b].map((setup) => ({ ...setup, twists: setup.twists.toSorted() }))
  return (Object.keys(a) as (keyof Setup)[]).every((field) => String(first[field]) === String(second[field]))
}
