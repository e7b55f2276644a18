// When the Journey's cutscenes are shown. The page draws them.
import { bossOf } from '../rules/bosses/boss-stage'
import type { RivalName } from '../rules/stage-format/named-rivals'
import { SCENERIES, type Scenery } from '../rules/stage-format/stage'
import { BUILT_IN, JOURNEY_IDS, worldOf, WORLDS, type BuiltInId } from './built-in'
import { CUTSCENES, type Cutscene } from './cutscenes'
import { journeyStars } from './open-stages'
import type { Progress } from './progress'

export const FINALE = 'sky' satisfies Cutscene

/** A cutscene is `waiting` from the clear that earns it until it has been watched or skipped. */
export type Story = Partial<Record<Cutscene, 'waiting' | 'seen'>>

export const lastStageOf = (scenery: Scenery): BuiltInId =>
  JOURNEY_IDS.findLast((id) => WORLDS[worldOf(id)].scenery === scenery)!

/** The cutscene that follows a stage, if that is the last of its world. */
export const cutsceneAfter = (id: string): Scenery | undefined => SCENERIES.find((name) => lastStageOf(name) === id)

export const isReached = (cutscene: Cutscene, progress: Progress): boolean =>
  cutscene === 'opening' || progress[lastStageOf(cutscene)] !== undefined

/** A clear from before the story existed left nothing waiting. Of the cutscenes that it reached, only the finale is due. */
export function isDue(cutscene: Cutscene, story: Story, progress: Progress): boolean {
  if (story[cutscene] === 'seen' || !isReached(cutscene, progress)) return false
  if (cutscene === 'opening') return journeyStars(progress) === 0
  return cutscene === FINALE || story[cutscene] === 'waiting'
}

/** What the Journey's panel shows before its map. */
export const dueCutscene = (story: Story, progress: Progress): Cutscene | undefined =>
  CUTSCENES.find((cutscene) => isDue(cutscene, story, progress))

export function storyAfterClear(story: Story, id: string): Story {
  const cutscene = cutsceneAfter(id)
  return cutscene && !story[cutscene] ? { ...story, [cutscene]: 'waiting' } : story
}

/** The world that a world's road leads on to. */
export const worldAfter = (scenery: Scenery): Scenery | undefined =>
  WORLDS.at(worldOf(lastStageOf(scenery)) + 1)?.scenery

/** What the finale tells of the player's Journey. Only the best clear of each stage is kept, so only those are counted. */
export function journeyFigures(progress: Progress) {
  const bests = JOURNEY_IDS.flatMap((id) => progress[id] ?? [])
  return {
    stars: journeyStars(progress),
    cleared: bests.length,
    perfect: bests.filter(({ met }) => met.every(Boolean)).length,
    steps: bests.reduce((sum, { steps }) => sum + steps, 0),
    foods: bests.reduce((sum, { meals }) => sum + meals, 0),
  }
}

export type Figure = keyof ReturnType<typeof journeyFigures>

/** The boss at the end of a world, if it has one. */
export const rivalOf = (scenery: Scenery): RivalName | undefined => bossOf(BUILT_IN.get(lastStageOf(scenery))!)
