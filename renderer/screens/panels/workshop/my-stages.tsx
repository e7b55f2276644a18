import { useState } from 'preact/hooks'
import { MAZE_NAMES } from '../../../../shared/rules/mazes'
import { canBePlayed, type Stage } from '../../../../shared/rules/stages/stage'
import { nameOfStage } from '../../../../shared/stages/built-in'
import { canBeShared, type OwnStage } from '../../../../shared/stages/collection'
import { openStages } from '../../../../shared/stages/open-stages'
import { currentBest } from '../../../../shared/stages/progress'
import { describeBest } from '../../../../shared/wording/stages'
import { Button, Choice, CommandButton } from '../../../controls/buttons'
import { EmptyNote } from '../../../controls/empty-note'
import { Icon } from '../../../controls/icon'
import { Select } from '../../../controls/select'
import { StagePreview } from '../../../controls/stage-art'
import { send } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { StageSummary } from '../stage-summary'
import { NameField } from './name-field'

export function MyStages() {
  const { collection, progress, t } = useApp(({ collection, progress, t }) => ({ collection, progress, t }))
  const stages = collection.filter(({ isDeleted }) => !isDeleted)
  const deleted = collection.find(({ isDeleted }) => isDeleted)
  const [chosenId, choose] = useState<string>()
  const chosen = stages.find(({ id }) => id === chosenId) ?? stages.at(0)
  const models = [
    { value: '', label: t.workshop.startFrom },
    ...MAZE_NAMES.map((maze) => ({ value: maze, label: `${t.bar.maze}: ${t.mazes[maze]}` })),
    ...openStages(progress).map((id) => ({ value: id, label: `${id} ${t.stageNames[id]}` })),
  ]
  const [model, setModel] = useState('')
  const maze = MAZE_NAMES.find((name) => name === model)
  return (
    <div class="atlas">
      <div class="bench">
        <Button
          class="primary"
          icon="add"
          label={t.workshop.newStage}
          autofocus
          onClick={() => send({ type: 'newStage', maze, copyOf: maze ? undefined : model || undefined })}
        />
        <Select label={t.workshop.model} value={model} options={models} onChange={setModel} />
        <CommandButton name="pasteCode" icon="paste" />
        <CommandButton name="openReplay" icon="open" label={t.workshop.openFile} />
      </div>
      <div class="my-stages">
        {stages.length === 0 ? (
          <EmptyNote text={t.workshop.empty} />
        ) : (
          <div class="scrolls">
            {stages.map(({ id, stage, proof }) => (
              <Choice key={id} isChosen={id === chosen?.id} onChoose={() => choose(id)}>
                <span class="picture">
                  <StagePreview stage={stage} side={112} />
                </span>
                <bdi class="name">{nameOfStage(stage, t)}</bdi>
                <small>{proof ? t.workshop.received : t.workshop.made}</small>
                <BestOf id={id} stage={stage} />
              </Choice>
            ))}
          </div>
        )}
        {deleted && (
          <button class="undelete" onClick={() => (choose(deleted.id), send({ type: 'restoreStage' }))}>
            <Icon name="undo" />
            {`${t.workshop.restore}:`} <bdi class="name">{nameOfStage(deleted.stage, t)}</bdi>
          </button>
        )}
      </div>
      {chosen && <StageActions own={chosen} />}
    </div>
  )
}

function BestOf({ id, stage }: { id: string; stage: Stage }) {
  const t = useMessages()
  const best = useApp(({ progress }) => currentBest(progress, id, stage))
  return <small>{best ? `★ ${describeBest(best, stage, t)}` : t.workshop.uncleared}</small>
}

function StageActions({ own }: { own: OwnStage }) {
  const t = useMessages()
  const { id, stage, proof } = own
  const isShareable = useApp(({ progress }) => canBeShared(own, progress))
  return (
    <StageSummary id={id} stage={stage} refusal={canBePlayed(stage) ? undefined : t.notices.cannotBePlayed}>
      <NameField key={id} name={stage.name} onChange={(name) => send({ type: 'renameStage', id, name })} />
      <div class="stage-actions">
        {proof ? (
          <Button
            label={stage.pace === 'turns' ? t.workshop.showSolution : t.workshop.raceAuthor}
            onClick={() => send({ type: 'meetAuthor', id })}
          />
        ) : (
          <Button label={t.workshop.edit} onClick={() => send({ type: 'editStage', id })} />
        )}
        <Button label={t.workshop.duplicate} onClick={() => send({ type: 'newStage', copyOf: id })} />
        <Button label={t.shortcuts.copyCode} disabled={!isShareable} onClick={() => send({ type: 'copyCode', id })} />
        <Button label={t.workshop.saveFile} disabled={!isShareable} onClick={() => send({ type: 'saveStage', id })} />
        {/* The second half of a double-click would land on the next stage. */}
        <Button label={t.workshop.delete} onClick={({ detail }) => detail < 2 && send({ type: 'deleteStage', id })} />
        {!isShareable && <small>{t.workshop.clearToShare}</small>}
      </div>
    </StageSummary>
  )
}
