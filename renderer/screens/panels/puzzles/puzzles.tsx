import { useState } from 'preact/hooks'
import { BUILT_IN, chapterOf, PUZZLE_IDS, puzzlesOf, type BuiltInId } from '../../../../shared/stages/built-in'
import { CHAPTER_NAMES, type ChapterName } from '../../../../shared/stages/chapters'
import { orderOf } from '../../../../shared/stages/endless/grades'
import { starCount, starsAmong, type Progress } from '../../../../shared/stages/progress'
import { focusUnderPointer } from '../../../input/spatial-focus'
import { send } from '../../../state/bridge'
import type { State } from '../../../state/store'
import { useApp, useMessages, useStore } from '../../../state/use-app'
import { ChapterArt } from '../../../widgets/chapter-art'
import { Icon } from '../../../widgets/icon'
import { Stars } from '../../../widgets/stage-art'
import { StagePreview } from '../../../widgets/stage-preview'
import { StageSummary } from '../stage-summary'
import { useIsBegun } from './daily-puzzle'
import { EndlessPuzzles } from './endless'

type Chosen = BuiltInId | 'endless'

const firstUnsolved = (ids: BuiltInId[], progress: Progress): BuiltInId => ids.find((id) => !progress[id]) ?? ids[0]

/** The panel opens where the player has just been. */
function chosenAtFirst({ view: { trial, outcome }, progress }: State): Chosen {
  if (trial && orderOf(trial.id)) return 'endless'
  const chapter = trial && chapterOf(trial.id)
  if (chapter && !outcome) return trial.id as BuiltInId
  return firstUnsolved([...(chapter ? puzzlesOf(chapter) : []), ...PUZZLE_IDS], progress)
}

export function PuzzlesPanel() {
  const t = useMessages()
  const store = useStore()
  const progress = useApp((state) => state.progress)
  const [chosen, choose] = useState(() => chosenAtFirst(store.getState()))
  const chapter = chapterOf(chosen)
  return (
    <div class="atlas">
      <div class="worlds chapters" role="tablist">
        {CHAPTER_NAMES.map((name) => {
          const ids = puzzlesOf(name)
          const solved = ids.filter((id) => progress[id]).length
          return (
            <button
              role="tab"
              class={solved === ids.length ? 'finished' : undefined}
              style={{ '--earned': `${(100 * starsAmong(progress, ids)) / (3 * ids.length)}%` }}
              aria-selected={name === chapter}
              onClick={() => choose(firstUnsolved(ids, progress))}
            >
              <ChapterArt chapter={name} />
              <b>{t.chapters[name].name}</b>
              <small>{`${solved}/${ids.length}`}</small>
            </button>
          )
        })}
        <button role="tab" aria-selected={!chapter} onClick={() => choose('endless')}>
          <ChapterArt chapter="endless" />
          <b>{t.puzzles.endless}</b>
          <small aria-hidden="true">∞</small>
        </button>
      </div>
      {chapter ? (
        <>
          <ChapterGrid chapter={chapter} chosen={chosen} onChoose={choose} />
          <StageSummary id={chosen} stage={BUILT_IN.get(chosen)!} />
        </>
      ) : (
        <EndlessPuzzles />
      )}
    </div>
  )
}

function ChapterGrid({
  chapter,
  chosen,
  onChoose,
}: {
  chapter: ChapterName
  chosen: Chosen
  onChoose: (id: BuiltInId) => void
}) {
  const t = useMessages()
  const progress = useApp((state) => state.progress)
  return (
    <div class="puzzle-grid" role="tabpanel" aria-label={t.chapters[chapter].name}>
      <p class="hint">{t.chapters[chapter].line}</p>
      {puzzlesOf(chapter).map((id, index) => (
        <button
          key={id}
          class={id === chosen ? 'choice pointed' : 'choice'}
          aria-label={`${index + 1} ${t.stageNames[id]}`}
          aria-description={t.stage.stars(starCount(progress[id]), 3)}
          autofocus={id === chosen}
          onFocus={() => onChoose(id)}
          onPointerMove={focusUnderPointer}
          onClick={() => send({ type: 'playStage', id })}
        >
          <span class="picture">
            <StagePreview stage={BUILT_IN.get(id)!} side={108} />
          </span>
          <span class="caption">
            {index + 1}
            <Stars count={starCount(progress[id])} />
            {progress[id]?.help && <Icon name="hint" />}
          </span>
          <BegunMark id={id} />
        </button>
      ))}
    </div>
  )
}

function BegunMark({ id }: { id: string }) {
  const t = useMessages()
  return useIsBegun((other) => other === id) ? <i class="begun">{t.puzzles.begun}</i> : null
}
