import { FILE_HEAD_BYTES, sizeFlawOf } from '../../shared/formats/limits'
import { send } from '../state/bridge'

/** A file dropped on the window is opened: a replay, a stage, a bot or a backup. */
export function listenForDrops(): void {
  addEventListener('dragover', (event) => event.preventDefault())
  addEventListener('drop', (event) => {
    event.preventDefault()
    const file = event.dataTransfer?.files[0]
    if (file) void open(file)
  })
}

async function open(file: File): Promise<void> {
  async function read() {
    const flaw = sizeFlawOf(file.size, await file.slice(0, FILE_HEAD_BYTES).text())
    return flaw ? { flaw } : file.text()
  }
  const content = await read().catch(() => ({ flaw: 'unreadable' }) as const)
  send({ type: 'openDropped', name: file.name, content })
}
