import { send } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { Button, CommandButton, CommandIcon } from '../../../widgets/buttons'
import { authorsSteps } from './scores'

/** Shows or races the run that came with a friend's stage. */
export function AuthorButton({ label }: { label: string }) {
  const id = useApp((state) => authorsSteps(state) !== undefined && state.view.trial?.id)
  return id ? <Button icon="players" label={label} onClick={() => send({ type: 'meetAuthor', id })} /> : null
}

export const StageExit = () => (
  <>
    <LeaveStage />
    <CommandIcon name="home" />
  </>
)

export function LeaveStage() {
  const t = useMessages()
  const { panel, isOwn } = useApp(({ view: { trial }, collection }) => ({
    panel: trial?.list ?? 'workshop',
    isOwn: collection.some(({ id, proof }) => id === trial?.id && !proof),
  }))
  if (isOwn) return <CommandButton name="edit" icon="workshop" label={t.workshop.edit} />
  return (
    <Button icon={panel} label={t.shortcuts[panel]} keys="Escape" onClick={() => send({ type: 'showPanel', panel })} />
  )
}
