import { knownWorlds } from '../../../../shared/stages/open-stages'
import type { Cutscene } from '../../../../shared/stages/cutscenes'
import { isReached, rivalOf } from '../../../../shared/stages/story'
import { nameOfCutscene } from '../../../../shared/wording/story'
import { LANDS } from '../../../board/lands'
import { useApp, useMessages } from '../../../state/use-app'
import { AppleArt } from '../../../widgets/art'
import { Drawn } from '../../../widgets/drawn'
import { RivalArt } from '../../../widgets/stage-art'

function Emblem({ cutscene }: { cutscene: Cutscene }) {
  const rival = cutscene !== 'opening' && rivalOf(cutscene)
  if (rival) return <RivalArt name={rival} />
  return (
    <svg viewBox="-15 -16 30 30" aria-hidden="true">
      {cutscene === 'opening' ? (
        <AppleArt x={0} y={0} colour="#ffd23c" />
      ) : (
        <Drawn drawing={LANDS[cutscene].landmark} scale={0.85} />
      )}
    </svg>
  )
}

/** A button for each cutscene that has been reached, and an empty place for each that is to come. */
export function StoryButtons({ focused, onWatch }: { focused?: Cutscene; onWatch: (cutscene: Cutscene) => void }) {
  const t = useMessages()
  const progress = useApp((state) => state.progress)
  const cutscenes: Cutscene[] = ['opening', ...knownWorlds(progress).map(({ scenery }) => scenery)]
  return (
    <div class="story-buttons" role="group" aria-label={t.story.title}>
      <b>{t.story.title}</b>
      {cutscenes.map((cutscene) => {
        const label = t.story.watch(nameOfCutscene(cutscene, t))
        return isReached(cutscene, progress) ? (
          <button
            aria-label={label}
            data-tip={label}
            autofocus={cutscene === focused}
            onClick={() => onWatch(cutscene)}
          >
            <Emblem cutscene={cutscene} />
          </button>
        ) : (
          <span />
        )
      })}
    </div>
  )
}
