import { useEffect, useMemo, useState } from 'preact/hooks'
import { HISTORY_KEYS } from '../../../../shared/controls/shortcuts'
import { isMadeOfBlocks } from '../../../../shared/pilots/solver/streets'
import { WALL } from '../../../../shared/rules/stage-format/marks'
import { canBePlayed, type Stage } from '../../../../shared/rules/stage-format/stage'
import { canBeShared } from '../../../../shared/stages/collection'
import { asDrawn, problemsOf, type Problem } from '../../../../shared/stages/problems'
import { describeGrading } from '../../../../shared/wording/puzzles'
import { describeGoal } from '../../../../shared/wording/stages'
import { historyActionOf } from '../../../input/key-commands'
import { send } from '../../../state/bridge'
import { useApp, useMessages, useStore } from '../../../state/use-app'
import { Button, CommandButton, IconButton } from '../../../widgets/buttons'
import { DrawingBoard } from './drawing-board'
import { NameField } from '../../../widgets/name-field'
import { Palette, type PaintBrush } from './palette'
import { StageChoices, StageTwists } from './stage-choices'
import { useHistory } from './use-history'

const TABS = ['paint', 'stage', 'twists'] as const

/** The brush outlives the editor, so that it is still selected after trying a stage. */
let lastBrush: PaintBrush = { mark: WALL, tool: 'brush', symmetry: 'none' }

export function Editor({ id, stored }: { id: string; stored: Stage }) {
  const t = useMessages()
  const store = useStore()
  const history = useHistory(id, stored)
  const stage = history.present()
  const [tab, setTab] = useState<(typeof TABS)[number]>('paint')
  const [brush, setBrush] = useState(lastBrush)
  lastBrush = brush
  const problems = useMemo(() => problemsOf(stage), [stage])

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = historyActionOf(event)
      if (action && store.getState().view.panel) history[action]()
    }
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  }, [])

  return (
    <div class="editor">
      <DrawingBoard history={history} brush={brush} problems={problems} onBrush={setBrush} />
      <NameField name={stored.name} onChange={history.rename} />
      <div class="tabs" role="tablist">
        {TABS.map((name) => (
          <button role="tab" aria-selected={name === tab} onClick={() => setTab(name)}>
            {t.workshop.tabs[name]}
          </button>
        ))}
      </div>
      <div class={`editor-tab ${tab}`} role="tabpanel" aria-label={t.workshop.tabs[tab]}>
        {tab === 'paint' && <Palette brush={brush} scenery={stage.scenery} onChange={setBrush} />}
        {tab === 'stage' && <StageChoices stage={stage} onChange={history.change} />}
        {tab === 'twists' && <StageTwists stage={stage} onChange={history.change} />}
      </div>
      <div class="editor-foot">
        <StageStatus id={id} stage={stage} problems={problems} />
        <IconButton
          icon="undo"
          label={t.menu.undo}
          keys={HISTORY_KEYS.undo[0]}
          repeats
          disabled={!history.canUndo}
          onClick={history.undo}
        />
        <IconButton
          icon="redo"
          label={t.menu.redo}
          keys={HISTORY_KEYS.redo[0]}
          repeats
          disabled={!history.canRedo}
          onClick={history.redo}
        />
        <CommandButton
          name="edit"
          class="primary"
          icon="play"
          label={t.workshop.tryIt}
          disabled={!canBePlayed(stage)}
        />
      </div>
    </div>
  )
}

/** The goal, and what stands between the stage and sharing it. */
function StageStatus({ id, stage, problems }: { id: string; stage: Stage; problems: Problem[] }) {
  const t = useMessages()
  const solution = useApp(({ view }) => view.editing?.solution)
  const hasBlocks = useMemo(
    () => stage.pace === 'clock' && stage.rows.join().includes(WALL) && isMadeOfBlocks(asDrawn(stage)),
    [stage],
  )
  const hasTrack = useApp(({ view }) => view.editing?.lastTry !== undefined)
  const isShareable = useApp(({ progress }) => canBeShared({ id, stage }, progress))
  const news = solution?.path
    ? `${t.workshop.solved(solution.path.length - 1)} ${describeGrading(solution.grading, t)}`
    : solution && t.workshop.solving[solution.state as 'sought']
  const line =
    news ??
    (problems.length > 0
      ? t.problems[problems[0].type]
      : isShareable
        ? t.workshop.shareable
        : hasTrack
          ? t.workshop.lastTry
          : t.workshop.clearToShare)
  return (
    <div class="verdict">
      <b>{describeGoal(stage, stage.level, t)}</b>
      <p class={problems.length > 0 && !news ? 'trouble' : undefined} role="status">
        {line}
      </p>
      {hasBlocks && <small>{t.workshop.blocks}</small>}
      <div>
        {stage.pace === 'turns' && (
          <Button
            icon="hint"
            label={solution?.state === 'sought' ? t.loading.cancel : t.workshop.solve}
            disabled={!canBePlayed(stage)}
            onClick={() => send({ type: 'toggleSolving' })}
          />
        )}
        {isShareable && <CommandButton name="copyCode" keys={undefined} icon="paste" />}
      </div>
    </div>
  )
}
