import type { ComponentChildren } from 'preact'
import { send } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { Button, CommandButton } from '../../../widgets/buttons'
import { authorsSteps } from './scores'

/** A stage's buttons while it is still: the mode's own, and then the author's run, Start over and the way out. */
export function StageButtons({ children, authorLabel }: { children: ComponentChildren; authorLabel: string }) {
  const id = useApp((state) => authorsSteps(state) !== undefined && state.view.trial?.id)
  return (
    <>
      {children}
      {id && <Button class="wide" icon="person" label={authorLabel} onClick={() => send({ type: 'meetAuthor', id })} />}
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
