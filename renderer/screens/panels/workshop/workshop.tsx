import { useMemo, useState } from 'preact/hooks'
import type { Messages } from '../../../../shared/messages/en'
import { MAZE_NAMES, MAZES } from '../../../../shared/rules/mazes'
import { canBePlayed, type Stage } from '../../../../shared/rules/stage-format/stage'
import { BUILT_IN, nameOfStage } from '../../../../shared/stages/built-in'
import { canBeShared, type OwnStage } from '../../../../shared/stages/collection'
import { NEW_STAGE, stageFromMaze } from '../../../../shared/stages/editing'
import { openStages } from '../../../../shared/stages/open-stages'
import { currentBest } from '../../../../shared/stages/progress'
import { describeBest } from '../../../../shared/wording/stages'
import { send } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { Button, Choice, CommandButton } from '../../../widgets/buttons'
import { Confirm } from '../../../widgets/confirm'
import { Icon } from '../../../widgets/icon'
import { LongList } from '../../../widgets/long-list'
import { Select } from '../../../widgets/select'
import { StagePreview } from '../../../widgets/stage-preview'
import { StageSummary } from '../stage-summary'
import { Editor } from './editor'
import { NameField } from '../../../widgets/name-field'

/** The list of My Stages, or of those in the bin, with what can be done to the chosen one. */
function MyStages() {
  const { collection, t } = useApp(({ collection, t }) => ({ collection, t }))
  const [kept, binned] = useMemo(
    () => [collection.filter(({ isDeleted }) => !isDeleted), collection.filter(({ isDeleted }) => isDeleted)],
    [collection],
  )
  const [wantsBin, showBin] = useState(false)
  const isBin = wantsBin && binned.length > 0
  if (wantsBin && !isBin) showBin(false)
  const stages = isBin ? binned : kept
  const [chosenId, choose] = useState<string>()
  const chosen = stages.find(({ id }) => id === chosenId) ?? stages.at(0)
  function restore(id: string): void {
    choose(id)
    send({ type: 'restoreStage', id })
  }
  return (
    <div class="atlas">
      {isBin ? <BinBar /> : <NewStageBar />}
      <div class="my-stages">
        {stages.length === 0 ? (
          <Starters />
        ) : (
          <LongList members={stages} columns={4} rowHeight={188} key={isBin} chosen={stages.indexOf(chosen!)}>
            {({ id, stage, proof, giver }) => (
              <li key={id}>
                <Choice isChosen={id === chosen?.id} onChoose={() => choose(id)}>
                  <span class="picture">
                    <StagePreview stage={stage} side={112} />
                  </span>
                  <bdi class="name">{nameOfStage(stage, t)}</bdi>
                  <small class="name">
                    {giver ? t.household.madeBy(giver) : proof ? t.workshop.received : t.workshop.made}
                  </small>
                  <BestOf id={id} stage={stage} />
                </Choice>
              </li>
            )}
          </LongList>
        )}
        {binned.length > 0 && (
          <div class="bin-bar">
            <Button
              icon={isBin ? 'stepBack' : 'bin'}
              label={isBin ? t.workshop.myStages : t.workshop.bin(binned.length)}
              onClick={() => showBin(!isBin)}
            />
            {!isBin && (
              <button onClick={() => restore(binned[0].id)}>
                <Icon name="undo" />
                {`${t.workshop.restore}:`} <bdi class="name">{nameOfStage(binned[0].stage, t)}</bdi>
              </button>
            )}
          </div>
        )}
      </div>
      {chosen && !isBin && <StageActions own={chosen} />}
      {chosen && isBin && (
        <StageSummary
          id={chosen.id}
          stage={chosen.stage}
          action={
            <Button class="primary start" icon="undo" label={t.workshop.restore} onClick={() => restore(chosen.id)} />
          }
        />
      )}
    </div>
  )
}

/** A blank board, and a stage, a puzzle and a maze that are open to everyone. */
const STARTERS = [
  { stage: NEW_STAGE, from: {}, nameIn: (t: Messages) => t.workshop.startFrom },
  { stage: BUILT_IN.get('1-1')!, from: { copyOf: '1-1' }, nameIn: (t: Messages) => t.stageNames['1-1'] },
  { stage: BUILT_IN.get('p-8')!, from: { copyOf: 'p-8' }, nameIn: (t: Messages) => t.stageNames['p-8'] },
  {
    stage: stageFromMaze(MAZES.pinwheel.rows),
    from: { maze: 'pinwheel' as const },
    nameIn: (t: Messages) => t.mazes.pinwheel,
  },
]

/** In place of the list, while that is empty. */
function Starters() {
  const t = useMessages()
  return (
    <div class="starters">
      <h3>{t.workshop.empty}</h3>
      {STARTERS.map(({ stage, from, nameIn }) => (
        <button class="choice" onClick={() => send({ type: 'newStage', ...from })}>
          <span class="picture">
            <StagePreview stage={stage} side={196} isDraft />
          </span>
          <b>{nameIn(t)}</b>
        </button>
      ))}
    </div>
  )
}

function NewStageBar() {
  const { progress, t } = useApp(({ progress, t }) => ({ progress, t }))
  const models = [
    { value: '', label: t.workshop.startFrom },
    ...MAZE_NAMES.map((maze) => ({ value: maze, label: `${t.bar.maze}: ${t.mazes[maze]}` })),
    ...openStages(progress).map((id) => ({ value: id, label: `${id} ${t.stageNames[id]}` })),
  ]
  const [model, setModel] = useState('')
  const maze = MAZE_NAMES.find((name) => name === model)
  return (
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
  )
}

function BinBar() {
  const t = useMessages()
  const [isAsking, setAsking] = useState(false)
  return (
    <div class="bench">
      <p class="hint" role="status">
        {isAsking ? t.workshop.emptyBinQuestion : t.workshop.binIntro}
      </p>
      <Confirm
        ask={t.workshop.emptyBin}
        yes={t.records.clearYes}
        no={t.records.clearNo}
        onAsking={setAsking}
        onConfirm={() => send({ type: 'emptyBin' })}
      />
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
        <Button label={t.workshop.delete} onClick={() => send({ type: 'deleteStage', id })} />
        {isShareable && !proof && <GiveButton stage={id} />}
        {!isShareable && <small>{t.workshop.clearToShare}</small>}
      </div>
    </StageSummary>
  )
}

function GiveButton({ stage }: { stage: string }) {
  const { players, player, t } = useApp(({ players, player, t }) => ({ players, player, t }))
  const others = players.filter(({ id }) => id !== player)
  if (others.length === 0) return null
  return (
    <button onClick={() => send({ type: 'giveStage', stage })}>
      <span class="name">{others.length > 1 ? t.household.giveToAll : t.household.giveTo(others[0].name)}</span>
    </button>
  )
}

export function WorkshopPanel() {
  const own = useApp(({ view, collection }) => collection.find(({ id }) => id === view.editing?.id))
  return own ? <Editor key={own.id} id={own.id} stored={own.stage} /> : <MyStages />
}
