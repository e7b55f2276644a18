// The shorthand in which the built-in stages are written.
import { bossStageOf } from '../rules/bosses/boss-stage'
import { EXIT, foodsDrawn } from '../rules/stage-format/marks'
import type { RivalName } from '../rules/stage-format/named-rivals'
import type { Criterion, Scenery, Stage } from '../rules/stage-format/stage'
import type { TwistName } from '../rules/twists'

/** A stage without the name and scenery, which come from its place in the Journey or the puzzles. */
export type Design = Omit<Stage, 'name' | 'scenery'>

export interface World {
  scenery: Scenery
  /** The stars that unlock the world early. */
  stars: number
  /** The twists that the world introduces. */
  twists: TwistName[]
  designs: Design[]
}

/** Twelve puzzles on one theme. */
export interface Chapter {
  scenery: Scenery
  /** By id, in playing order. An id says nothing of a puzzle's place, since its stars are kept under it. */
  designs: Record<`p-${number}`, Design>
}

export const GEMS: Criterion = { type: 'gems' }
export const UNHARMED: Criterion = { type: 'unharmed' }
export const FLAWLESS: Criterion = { type: 'flawless' }
export const par = (most: number): Criterion => ({ type: 'par', most })
export const turns = (most: number): Criterion => ({ type: 'turns', most })
export const leftTurns = (most: number): Criterion => ({ type: 'leftTurns', most })
export const uTurns = (most: number): Criterion => ({ type: 'uTurns', most })
export const hunger = (most: number): Criterion => ({ type: 'hunger', most })
export const finalLength = (most: number): Criterion => ({ type: 'finalLength', most })

export const EAT_ALL = { type: 'eatAll' } as const
export const FILL = { type: 'fill' } as const
export const exitAfter = (target: number) => ({ type: 'exit', target }) as const
export const eat = (target: number) => ({ type: 'foods', target }) as const
export const inTime = (target: number, steps: number) => ({ type: 'foods', target, steps }) as const
export const survive = (steps: number) => ({ type: 'survive', steps }) as const

type Choices = Pick<Design, 'level' | 'goal' | 'stars'> & Partial<Design>

export const design = (choices: Choices, drawing: string): Design => ({
  rows: drawing.trim().split(/\s+/),
  rules: 'classic',
  pace: 'clock',
  twists: [],
  foodCount: 0,
  seed: 1,
  ...choices,
})

export const fight = (boss: RivalName, stars: Criterion[]): Design => ({ ...bossStageOf(boss), stars })

/** A puzzle's level is only the pace at which its replay is watched. */
const WATCHING_LEVEL = 3

export const REVERSING: Partial<Design> = { twists: ['reverse'] }
export const FALLING: Partial<Design> = { twists: ['gravity'] }

/** `shortest` is the length of its shortest solution. With an exit, all of its food must be eaten first. */
export function puzzle(shortest: number, drawing: string, choices: Partial<Design> = {}): Design {
  const goal = drawing.includes(EXIT) ? exitAfter(foodsDrawn([drawing])) : EAT_ALL
  const stars: Criterion[] = [{ type: 'unhinted' }, par(shortest)]
  return design({ level: WATCHING_LEVEL, pace: 'turns', goal, stars, ...choices }, drawing)
}
