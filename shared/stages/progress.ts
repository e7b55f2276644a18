import type { Run } from '../play/run'
import { chance } from '../rules/chance'
import type { Stage } from '../rules/stages/stage'
import { isSlowed, starsOf } from './stars'

/** The best clear of one stage. */
export interface Best {
  /** The try's id, which names its replay. */
  id: string
  /** That of the stage as it was then. */
  edition: string
  /** For each of the stage's criteria, whether it was met. */
  met: boolean[]
  steps: number
  meals: number
  help?: 'slower' | 'hint'
}

/** By the stage's id. */
export type Progress = Record<string, Best | undefined>

/** A name for all that decides how a stage plays: 16 hex digits. */
export function editionOf({ rows, rules, pace, level, twists, foodCount, seed, goal, stars }: Stage): string {
  const fields = [goal, ...stars].map((part) => Object.entries(part).sort())
  const text = JSON.stringify([rows, rules, pace, level, twists.toSorted(), foodCount, seed, fields])
  return [1, 2].map((salt) => (chance(salt, text, 0) * 2 ** 32).toString(16).padStart(8, '0')).join('')
}

export function bestOf(id: string, run: Run): Best {
  const { game, recording } = run
  const help = isSlowed(game) ? 'slower' : recording.assist && 'hint'
  const met = starsOf(run).map(({ isMet }) => isMet)
  return { id, edition: editionOf(game.stage!), met, steps: game.steps, meals: game.snakes[0].meals, help }
}

export const starCount = (best: Best | undefined): number => (best ? 1 + best.met.filter(Boolean).length : 0)

/** Stars are never lost, not even to a stage that has been retuned. Other things are compared only within one edition. */
function isBetter(next: Best, former: Best): boolean {
  const lead =
    starCount(next) - starCount(former) ||
    Number(next.edition !== former.edition) ||
    Number(!next.help) - Number(!former.help) ||
    former.steps - next.steps ||
    next.meals - former.meals
  return lead > 0
}

/** The same progress, if that is no better than what it has. */
export function withClear(progress: Progress, stageId: string, best: Best): Progress {
  const former = Object.hasOwn(progress, stageId) ? progress[stageId] : undefined
  return former && !isBetter(best, former) ? progress : { ...progress, [stageId]: best }
}

/** The best clear of the stage as it is now. */
export function currentBest(progress: Progress, id: string, stage: Stage): Best | undefined {
  return progress[id]?.edition === editionOf(stage) ? progress[id] : undefined
}

export const starsAmong = (progress: Progress, ids: readonly string[]): number =>
  ids.reduce((sum, id) => sum + starCount(progress[id]), 0)
