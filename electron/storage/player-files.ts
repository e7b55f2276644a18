// Files that the player names, outside the data folder.
import { createReadStream, unwatchFile, watchFile } from 'node:fs'
import { stat } from 'node:fs/promises'
import { text } from 'node:stream/consumers'
import { FILE_HEAD_BYTES, sizeFlawOf } from '../../shared/formats/limits'
import type { Refusal } from '../../shared/formats/replay'
import { readText, whenReleased } from './text-files'

const LOOK_EVERY_MS = 200

/** Checks the file before reading it, so that a huge file or a pipe is refused at once. */
export async function readPlayerFile(path: string): Promise<string | Refusal> {
  try {
    const facts = await stat(path)
    if (!facts.isFile()) return { flaw: 'unreadable' }
    const head = await whenReleased(() => text(createReadStream(path, { end: FILE_HEAD_BYTES })))
    const flaw = sizeFlawOf(facts.size, head)
    return flaw ? { flaw } : await readText(path)
  } catch {
    return { flaw: 'unreadable' }
  }
}

/** By polling, since many editors save by putting a new file in the old one's place, which ends a watch on that. */
export function followFile(path: string, onRead: (content: string | Refusal) => void): () => void {
  let reading = Promise.resolve()
  const read = () => void (reading = reading.then(() => readPlayerFile(path)).then(onRead))
  watchFile(path, { interval: LOOK_EVERY_MS, persistent: false }, read)
  read()
  return () => unwatchFile(path, read)
}
