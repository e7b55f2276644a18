import type { Messages } from '../messages/en'
import type { Progress } from '../stages/progress'
import type { Cutscene } from '../stages/cutscenes'
import { FINALE, journeyFigures, rivalOf, worldAfter, type Figure } from '../stages/story'

export const nameOfCutscene = (cutscene: Cutscene, t: Messages): string =>
  cutscene === 'opening' ? t.story.opening : cutscene === FINALE ? t.story.finale : t.sceneries[cutscene]

/** What a screen reader says in place of the pictures. */
export function describeCutscene(cutscene: Cutscene, progress: Progress, t: Messages): string {
  const { descriptions, figures } = t.story
  if (cutscene === 'opening') return descriptions.opening
  if (cutscene === FINALE) {
    const counts = Object.entries(journeyFigures(progress)).map(
      ([name, count]) => `${figures[name as Figure]}: ${count}.`,
    )
    return [descriptions.finale, ...counts].join(' ')
  }
  const [rival, next] = [rivalOf(cutscene), worldAfter(cutscene)]
  return rival && next ? descriptions.yielded(t.rivals[rival].name, t.sceneries[next]) : descriptions.lastWorld
}
