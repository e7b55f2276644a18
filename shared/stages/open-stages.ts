import type { Stage } from '../rules/stage-format/stage'
import { BUILT_IN, JOURNEY_IDS, PUZZLE_IDS, worldOf, WORLDS, type BuiltInId } from './built-in'
import type { World } from './design'
import { currentBest, editionOf, starsAmong, type Best, type Progress } from './progress'

export const journeyStars = (progress: Progress): number => starsAmong(progress, JOURNEY_IDS)

/**
 * Of the Journey, those that are cleared, the first two that are not, and the next one of each world that stars have opened.
 * None ever closes again. All puzzles are open.
 */
export function openStages(progress: Progress): BuiltInId[] {
  const stars = journeyStars(progress)
  const uncleared = JOURNEY_IDS.filter((id) => !progress[id])
  const byStars = WORLDS.map((world, index) => stars >= world.stars && uncleared.find((id) => worldOf(id) === index))
  const next = [...uncleared.slice(0, 2), ...byStars]
  return [...JOURNEY_IDS.filter((id) => progress[id] || next.includes(id)), ...PUZZLE_IDS]
}

/** The worlds that have an open stage. */
export function openWorlds(progress: Progress): World[] {
  const open = openStages(progress)
  return WORLDS.filter((_, index) => open.some((id) => worldOf(id) === index))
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

/** A try at one of ours can be finished even after the stage is retuned. A try at a draft is of no use once that is edited. */
export const canBeTakenUp = (id: string, stage: Stage, editionTried: string | undefined): boolean =>
  BUILT_IN.has(id) || editionTried === editionOf(stage)

/** A stage that comes from a file is known by its edition, unless that is one of ours. */
export function idOfStage(stage: Stage): string {
  const edition = editionOf(stage)
  return [...BUILT_IN].find(([, ours]) => editionOf(ours) === edition)?.[0] ?? edition
}
