import { isPuzzle } from '../../../shared/rules/game'
import { currentBest } from '../../../shared/stages/progress'
import { Button, CommandButton } from '../../widgets/buttons'
import { send } from '../../state/bridge'
import { useApp, useMessages } from '../../state/use-app'
import { authorsSteps } from './stage-scores'

/** Quick clicks stop at the start, as a held key does. */
const stepBack = ({ detail: clicks }: MouseEvent): void => send({ type: 'rewind', isHeld: clicks > 1 })

export function StageControls() {
  const t = useMessages()
  const trial = useApp(({ view, progress, collection }) => ({
    hasAuthor: authorsSteps({ view, collection }) !== undefined,
    id: view.trial?.id ?? '',
    isPuzzle: isPuzzle(view),
    isMoving: view.phase === 'playing',
    isOver: view.phase === 'over',
    hasGhost: view.trial && !isPuzzle(view) && currentBest(progress, view.trial.id, view.stage!) !== undefined,
  }))
  if (trial.isMoving) return <CommandButton name="pause" class="wide" icon="pause" label={t.buttons.pause} />
  return (
    <>
      {trial.isPuzzle && (
        <CommandButton name="rewind" icon="rewind" class="wide" label={t.stage.undo} repeats onClick={stepBack} />
      )}
      {trial.isPuzzle && <CommandButton name="hint" icon="hint" class="wide" disabled={trial.isOver} />}
      {trial.hasGhost && <CommandButton name="race" icon="race" class="wide" />}
      {trial.hasAuthor && (
        <Button
          class="wide"
          icon="person"
          label={trial.isPuzzle ? t.workshop.showSolution : t.workshop.raceAuthor}
          onClick={() => send({ type: 'meetAuthor', id: trial.id })}
        />
      )}
      <CommandButton name="restart" icon="restart" class="wide" />
      <LeaveStage class="wide" />
    </>
  )
}

export function LeaveStage(props: { class?: string }) {
  const t = useMessages()
  const { panel, isOwn } = useApp(({ view: { trial }, collection }) => ({
    panel: trial?.list ?? 'workshop',
    isOwn: collection.some(({ id, proof }) => id === trial?.id && !proof),
  }))
  if (isOwn) return <CommandButton name="edit" icon="workshop" label={t.workshop.edit} {...props} />
  return (
    <Button
      icon={panel}
      label={t.shortcuts[panel]}
      keys="Escape"
      onClick={() => send({ type: 'showPanel', panel })}
      {...props}
    />
  )
}
