import type { Goal } from '../goals'
import { sizeOf } from '../mazes/maze'
import type { RuleSetName } from '../rule-sets'
import { DEFAULT_SETUP, type Setup } from '../setup'
import { needsPuzzle, type TwistName } from '../twists'
import { foodsDrawn } from './marks'
import { RIVAL_NAMES, RIVALS, type RivalName } from './named-rivals'

export const SCENERIES = ['orchard', 'shore', 'farm', 'glacier', 'cavern', 'sky', 'marsh'] as const
export type Scenery = (typeof SCENERIES)[number]

export const STAGE_SIDES = { least: 4, most: 30 }
export const MOST_CLOCK_STEPS = 10_000

/** What earns a second or a third star, in the same try as the clear. */
export type Criterion =
  | { type: 'par' | 'turns' | 'leftTurns' | 'uTurns' | 'hunger' | 'finalLength' | 'rivalFoods'; most: number }
  | { type: 'foods'; least: number }
  | { type: 'gems' | 'unharmed' | 'unhinted' | 'flawless' }

/** A designed board with a goal. */
export interface Stage {
  name: string
  /** One of `MARKS` for each cell. */
  rows: string[]
  /** Decides only whether edges wrap, since a stage has no points. */
  rules: RuleSetName
  /** A puzzle moves by `turns`: only when the player does. */
  pace: 'clock' | 'turns'
  level: number
  scenery: Scenery
  twists: TwistName[]
  /** Food is served whenever there is less than this. */
  foodCount: 0 | Setup['foodCount']
  seed: number
  goal: Exclude<Goal, { type: 'lastAlive' | 'minute' | 'feast' | 'team' }>
  stars: Criterion[]
  /** In a draft whose author has not chosen a goal: the editor keeps the goal up with the drawing. */
  hasAutomaticGoal?: boolean
}

/** The rivals drawn on a stage, in seat order. */
export const rivalsOf = ({ rows }: Pick<Stage, 'rows'>): RivalName[] =>
  RIVAL_NAMES.filter((name) => rows.some((row) => row.includes(RIVALS[name].mark)))

export function setupOf(stage: Stage, level = stage.level): Setup {
  const { rules, rows, seed, foodCount, twists } = stage
  const players = ['human' as const, ...rivalsOf(stage).map(() => 'medium' as const)]
  return { ...DEFAULT_SETUP, ...sizeOf(rows), rules, level, seed, foodCount: foodCount || 1, twists, players }
}

export const isTimedPuzzle = (stage: Stage): boolean =>
  stage.pace === 'turns' && (rivalsOf(stage).length > 0 || Boolean('steps' in stage.goal && stage.goal.steps))

export const lacksFood = ({ goal, rows }: Stage): boolean => goal.type === 'eatAll' && foodsDrawn(rows) === 0

export const fallsOnClock = (stage: Stage): boolean => stage.pace === 'clock' && needsPuzzle(stage)

/** Checks only the faults that prevent a start. Playing reveals the others. */
export const canBePlayed = (stage: Stage): boolean => !isTimedPuzzle(stage) && !fallsOnClock(stage) && !lacksFood(stage)
