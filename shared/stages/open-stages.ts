import type { Stage } from '../rules/stage-format/stage'
import {
  BUILT_IN,
  chapterOf,
  ENDING_ID,
  JOURNEY_IDS,
  MAIN_WORLDS,
  PUZZLE_IDS,
  puzzlesOf,
  worldOf,
  WORLDS,
  type BuiltInId,
} from './built-in'
import type { Collection } from './collection'
import type { World } from './design'
import { currentBest, editionOf, starsAmong, type Best, type Progress } from './progress'

export const journeyStars = (progress: Progress): number => starsAmong(progress, JOURNEY_IDS)

const isAfterEnding = (id: BuiltInId): boolean => worldOf(id) >= MAIN_WORLDS.length

/**
 * The playable stages: all puzzles, and of the Journey the cleared stages, the first two uncleared stages, and the
 * next stage of each world that stars have unlocked. The seventh world has a first two of its own, once the
 * ending is reached. A stage never locks again.
 */
export function openStages(progress: Progress): BuiltInId[] {
  const stars = journeyStars(progress)
  const uncleared = JOURNEY_IDS.filter((id) => !progress[id])
  const byStars = WORLDS.map((world, index) => stars >= world.stars && uncleared.find((id) => worldOf(id) === index))
  const beforeEnding = uncleared.filter((id) => !isAfterEnding(id))
  const afterEnding = progress[ENDING_ID] ? uncleared.filter(isAfterEnding) : []
  const next = [...beforeEnding.slice(0, 2), ...afterEnding.slice(0, 2), ...byStars]
  return [...JOURNEY_IDS.filter((id) => progress[id] || next.includes(id)), ...PUZZLE_IDS]
}

export function openWorlds(progress: Progress): World[] {
  const open = openStages(progress)
  return WORLDS.filter((_, index) => open.some((id) => worldOf(id) === index))
}

/** The worlds that the player is told of. The seventh is a secret until it is open. */
export const knownWorlds = (progress: Progress): World[] => [...new Set([...MAIN_WORLDS, ...openWorlds(progress)])]

/** All the stars that there are in the known worlds. */
export const starsOnOffer = (progress: Progress): number =>
  3 * knownWorlds(progress).flatMap(({ designs }) => designs).length

const LAST_IDS = [ENDING_ID, JOURNEY_IDS.at(-1), PUZZLE_IDS.at(-1)]

/** The stage to offer after `id`: the next that is open and not cleared, or else simply the next. None after a last stage. */
export function stageAfter(id: string, progress: Progress): BuiltInId | undefined {
  if (LAST_IDS.includes(id as BuiltInId)) return undefined
  const series = [JOURNEY_IDS, PUZZLE_IDS].find((ids) => ids.includes(id as BuiltInId)) ?? []
  const open = openStages(progress).filter((other) => series.includes(other))
  const later = open.filter((other) => series.indexOf(other) > series.indexOf(id as BuiltInId))
  return [...later, ...open].find((other) => !progress[other]) ?? later.at(0)
}

/** True if that puzzle, once it is solved, leaves none unsolved in its chapter, or is the last of all. */
export function endsChapter(id: string, progress: Progress): boolean {
  const chapter = chapterOf(id)
  return chapter !== undefined && (id === PUZZLE_IDS.at(-1) || puzzlesOf(chapter).every((other) => progress[other]))
}

/** A built-in stage keeps its stars when it is retuned. A player's stage shows only its current edition's best. */
export const bestOnShow = (progress: Progress, id: string, stage: Stage): Best | undefined =>
  BUILT_IN.has(id) ? progress[id] : currentBest(progress, id, stage)

/** True if a built-in stage has been cleared, but not as it is now. */
export const isRebuilt = (id: BuiltInId, progress: Progress): boolean =>
  progress[id] !== undefined && !currentBest(progress, id, BUILT_IN.get(id)!)

/** An imported stage's id is its edition, unless it matches a built-in stage or one of the player's. */
export function idOfStage(stage: Stage, collection: Collection): string {
  const [edition, drawing] = [editionOf(stage), stage.rows.join()]
  const known = [...BUILT_IN, ...collection.flatMap((own) => (own.isDeleted ? [] : [[own.id, own.stage] as const]))]
  return known.find(([, other]) => other.rows.join() === drawing && editionOf(other) === edition)?.[0] ?? edition
}
