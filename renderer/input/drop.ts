import { MAX_REPLAY_BYTES } from '../../shared/formats/limits'
import { send } from '../state/bridge'

/** A file dropped on the window is opened as a replay. */
export function listenForDrops(): void {
  addEventListener('dragover', (event) => event.preventDefault())
  addEventListener('drop', (event) => {
    event.preventDefault()
    const file = event.dataTransfer?.files[0]
    if (file) void open(file)
  })
}

async function open(file: File): Promise<void> {
  const content =
    file.size > MAX_REPLAY_BYTES
      ? ({ flaw: 'tooLarge' } as const)
      : await file.text().catch(() => ({ flaw: 'unreadable' }) as const)
  send({ type: 'openDropped', name: file.name, content })
}
