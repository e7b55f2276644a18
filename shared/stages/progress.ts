import type { Run } from '../play/run'
import { chance } from '../rules/chance'
import type { Stage } from '../rules/stage-format/stage'
import { easingOf, starsOf } from './stars'

/** The best clear of one edition of a stage. */
export interface Best {
  /** The try's id, which names its replay. */
  id: string
  /** The stage's edition when it was cleared. */
  edition: string
  /** For each of the stage's criteria, whether it was met. */
  met: boolean[]
  steps: number
  meals: number
  help?: 'slower' | 'waiting' | 'rewind' | 'hint'
}

/** The clear with the most stars, or of equals the latest. `others` are the bests of the stage's other editions. */
export interface StageProgress extends Best {
  others?: Best[]
}

/** By the stage's id. */
export type Progress = Record<string, StageProgress | undefined>

/** A name for all that decides how a stage plays: 16 hex digits. */
export function editionOf({ rows, rules, pace, level, twists, foodCount, seed, goal, stars }: Stage): string {
  // A field that is undefined is not stored, so it must count for nothing.
  const fields = [goal, ...stars].map((part) =>
    Object.entries(part)
      .filter(([, value]) => value !== undefined)
      .sort(),
  )
  const text = JSON.stringify([rows, rules, pace, level, twists.toSorted(), foodCount, seed, fields])
  return [1, 2].map((salt) => (chance(salt, text, 0) * 2 ** 32).toString(16).padStart(8, '0')).join('')
}

export function bestOf(id: string, run: Run): Best {
  const { game, recording } = run
  const help = easingOf(run) ?? (recording.assist && 'hint')
  const met = starsOf(run).map(({ isMet }) => isMet)
  return { id, edition: editionOf(game.stage!), met, steps: game.steps, meals: game.snakes[0].meals, help }
}

export const starCount = (best: Best | undefined): number => (best ? 1 + best.met.filter(Boolean).length : 0)

/** Positive if `next` is the better of two clears of one edition, and 0 if they are equal. */
export const leadOver = (next: Best, former: Best): number =>
  starCount(next) - starCount(former) ||
  Number(!next.help) - Number(!former.help) ||
  former.steps - next.steps ||
  next.meals - former.meals

/** The best of each edition that has been cleared. */
export function bestsOf(stage: StageProgress | undefined): Best[] {
  if (!stage) return []
  const { others = [], ...first } = stage
  return [first, ...others]
}

export const isBestTry = (progress: Progress, tryId: string): boolean =>
  Object.values(progress).some((stage) => bestsOf(stage).some(({ id }) => id === tryId))

/** `bests` are the latest first. Stars are never lost, not even to a stage that has been retuned. */
function withBests(progress: Progress, stageId: string, bests: Best[]): Progress {
  const [first, ...others] = bests.toSorted((a, b) => starCount(b) - starCount(a))
  return { ...progress, [stageId]: others.length > 0 ? { ...first, others } : first }
}

function bestsByEdition(progress: Progress, stageId: string, edition: string): { same?: Best; others: Best[] } {
  const bests = Object.hasOwn(progress, stageId) ? bestsOf(progress[stageId]) : []
  return {
    same: bests.find((best) => best.edition === edition),
    others: bests.filter((best) => best.edition !== edition),
  }
}

/** Records a clear unless a better one is known. A tie replaces the old clear, whose replay may be lost. */
export function withClear(progress: Progress, stageId: string, clear: Best): Progress {
  const { same, others } = bestsByEdition(progress, stageId, clear.edition)
  return same && leadOver(clear, same) < 0 ? progress : withBests(progress, stageId, [clear, ...others])
}

/** Records a clear found in a replay file. It counts as older than the known clears, so it loses a tie. */
export function withFoundClear(progress: Progress, stageId: string, clear: Best): Progress {
  const { same, others } = bestsByEdition(progress, stageId, clear.edition)
  if (!same) return withBests(progress, stageId, [...others, clear])
  return leadOver(clear, same) > 0 ? withClear(progress, stageId, clear) : progress
}

/** The best clear of the stage as it is now. */
export function currentBest(progress: Progress, id: string, stage: Stage): Best | undefined {
  const first = progress[id]
  const edition = first && editionOf(stage)
  return first?.edition === edition ? first : first?.others?.find((best) => best.edition === edition)
}

export const starsAmong = (progress: Progress, ids: readonly string[]): number =>
  ids.reduce((sum, id) => sum + starCount(progress[id]), 0)
