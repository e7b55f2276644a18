import { useState } from 'preact/hooks'
import { BUILT_IN, PUZZLE_IDS } from '../../../shared/stages/built-in'
import { starCount } from '../../../shared/stages/progress'
import { focusUnderPointer } from '../../input/spatial-focus'
import { send } from '../../state/bridge'
import { useApp, useMessages } from '../../state/use-app'
import { Icon } from '../../widgets/icon'
import { Stars } from '../../widgets/stage-art'
import { StagePreview } from '../../widgets/stage-preview'
import { StageSummary } from './stage-summary'

export function PuzzlesPanel() {
  const t = useMessages()
  const progress = useApp((state) => state.progress)
  const present = useApp(({ view }) => PUZZLE_IDS.find((id) => id === view.trial?.id && !view.outcome))
  const [chosen, choose] = useState(present ?? PUZZLE_IDS.find((id) => !progress[id]) ?? PUZZLE_IDS[0])
  return (
    <div class="atlas">
      <p class="hint">{t.stage.puzzleIntro}</p>
      <div class="puzzle-grid">
        {PUZZLE_IDS.map((id, index) => (
          <button
            class={id === chosen ? 'choice pointed' : 'choice'}
            aria-label={`${index + 1} ${t.stageNames[id]}`}
            aria-description={t.stage.stars(starCount(progress[id]), 3)}
            autofocus={id === chosen}
            onFocus={() => choose(id)}
            onPointerMove={focusUnderPointer}
            onClick={() => send({ type: 'playStage', id })}
          >
            <span class="picture">
              <StagePreview stage={BUILT_IN.get(id)!} side={76} />
            </span>
            <span class="caption">
              {index + 1}
              <Stars count={starCount(progress[id])} />
              {progress[id]?.help && <Icon name="hint" />}
            </span>
          </button>
        ))}
      </div>
      <StageSummary id={chosen} stage={BUILT_IN.get(chosen)!} />
    </div>
  )
}
