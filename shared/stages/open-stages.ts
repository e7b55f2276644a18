import type { Stage } from '../rules/stages/stage'
import { BUILT_IN, JOURNEY_IDS, PUZZLE_IDS, worldOf, WORLDS, type BuiltInId } from './built-in'
import { currentBest, editionOf, starsAmong, type Best, type Progress } from './progress'

export const journeyStars = (progress: Progress): number => starsAmong(progress, JOURNEY_IDS)

/**
 * Of the Journey, those that are cleared, the first two that are not, and the next one of a later world that stars have opened.
 * None ever closes again. All puzzles are open.
 */
export function openStages(progress: Progress): BuiltInId[] {
  const stars = journeyStars(progress)
  const [first, second = first, ...rest] = JOURNEY_IDS.filter((id) => !progress[id])
  const ahead = rest.find((id) => worldOf(id) > worldOf(second) && stars >= WORLDS[worldOf(id)].stars)
  return [...JOURNEY_IDS.filter((id) => progress[id] || [first, second, ahead].includes(id)), ...PUZZLE_IDS]
}

/** The one to go on with after `id`: the next that is open and not cleared, or else simply the next. */
export function stageAfter(id: string, progress: Progress): BuiltInId | undefined {
  const series = [JOURNEY_IDS, PUZZLE_IDS].find((ids) => ids.includes(id as BuiltInId)) ?? []
  const open = openStages(progress).filter((other) => series.includes(other))
  const later = open.filter((other) => series.indexOf(other) > series.indexOf(id as BuiltInId))
  return [...later, ...open].find((other) => !progress[other]) ?? later.at(0)
}

/** Ours keep their stars when they are retuned. A player's own stage is another one once it is edited. */
export const bestOnShow = (progress: Progress, id: string, stage: Stage): Best | undefined =>
  BUILT_IN.has(id) ? progress[id] : currentBest(progress, id, stage)

/** A stage that comes from a file is known by its edition, unless that is one of ours. */
export function idOfStage(stage: Stage): string {
  const edition = editionOf(stage)
  return [...BUILT_IN].find(([, ours]) => editionOf(ours) === edition)?.[0] ?? edition
}
