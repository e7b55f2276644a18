import { readFile } from 'node:fs/promises'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { writeFile } from 'atomically'
import { serialiseInPieces, type Format } from '../../shared/formats/format'
import type { Job } from '../../shared/rules/job'
import { inSlices } from '../timing/slices'

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error)

/** Drops a byte order mark, too. */
export const readText = async (path: string): Promise<string> => new TextDecoder().decode(await readFile(path))

/** How long a refused write is retried. On Windows, virus scanners hold new files for a while. */
const RETRY_MS = process.platform === 'win32' ? 2000 : 0

/** Even joining the bytes of a large file in one go would hold up the clock. */
function* encode(pieces: Iterable<string>): Job<Buffer> {
  const parts: Buffer[] = []
  for (const piece of pieces) {
    parts.push(Buffer.from(piece))
    yield 0
  }
  const bytes = Buffer.allocUnsafe(parts.reduce((size, part) => size + part.length, 0))
  let written = 0
  for (const part of parts) {
    written += part.copy(bytes, written)
    yield written / bytes.length
  }
  return bytes
}

/** The old file stays whole until the new one is. One name for the draft, so that kills cannot pile drafts up. */
export async function writeStored<Value extends object>(
  path: string,
  format: Format<Value>,
  value: Value,
): Promise<void> {
  // Whatever asked for the write has had its own slice.
  await nextTurn()
  const bytes = await inSlices(encode(serialiseInPieces(format, value)))
  await writeFile(path, bytes, { tmpCreate: (file) => `${file}.draft`, timeout: RETRY_MS })
}
