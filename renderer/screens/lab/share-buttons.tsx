import { send } from '../../state/bridge'
import { useMessages } from '../../state/use-app'
import { IconButton } from '../../widgets/buttons'

export function ShareButtons({ id }: { id: string }) {
  const t = useMessages()
  return (
    <>
      <IconButton icon="paste" label={t.shortcuts.copyCode} onClick={() => send({ type: 'copyCode', id })} />
      <IconButton icon="saveReplay" label={t.workshop.saveFile} onClick={() => send({ type: 'saveBotFile', id })} />
    </>
  )
}
