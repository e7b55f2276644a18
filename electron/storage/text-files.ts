import { readFile } from 'node:fs/promises'
import { Readable } from 'node:stream'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { writeFile } from 'atomically'
import { serialiseInPieces, type Format } from '../../shared/formats/format'
import type { Job } from '../../shared/rules/job'
import { inSlices } from '../timing/slices'

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error)

/** Drops a byte order mark, too. */
export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes)

/** True if two values would be read back equal. A field that is undefined is not stored. */
export const areStoredAlike = (a: object, b: object): boolean =>
  a === b || isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)))

/** How long a refusal is waited out. On Windows, a virus scanner holds a new file against all use for a while. */
const RETRY_MS = process.platform === 'win32' ? 2000 : 0
const RETRY_EVERY_MS = 50

/** Does something to a file, again and again while another program may be holding that. */
export async function whenReleased<Result>(work: () => Result | Promise<Result>, mostMs = RETRY_MS): Promise<Result> {
  for (const until = performance.now() + mostMs; ; await sleep(RETRY_EVERY_MS)) {
    try {
      return await work()
    } catch (error) {
      if (performance.now() >= until || !['EBUSY', 'EPERM', 'EACCES'].includes(codeOf(error))) throw error
    }
  }
}

export const readText = async (path: string): Promise<string> => textOf(await whenReleased(() => readFile(path)))

/** In characters. Each part is one call to the system. */
const PART_LENGTH = 32_000

/** In pieces, since encoding a large file in one go would hold up the clock. */
function* encode(pieces: Iterable<string>): Job<Buffer[]> {
  const parts: Buffer[] = []
  let text = ''
  for (const piece of pieces) {
    text += piece
    if (text.length < PART_LENGTH) continue
    parts.push(Buffer.from(text))
    text = ''
    yield 0
  }
  return [...parts, Buffer.from(text)]
}

/** The old file stays whole until the new one is. One name for the draft, so that kills cannot pile drafts up. */
export async function writeText(path: string, pieces: Iterable<string>): Promise<void> {
  // Whatever asked for the write has had its own slice.
  await nextTurn()
  const parts = await inSlices(encode(pieces))
  // As a stream: given a buffer, `atomically` takes a short write to a nearly full disk for a whole one.
  await writeFile(path, Readable.from(parts), { tmpCreate: (file) => `${file}.draft`, timeout: RETRY_MS })
}

export const writeStored = <Value extends object>(path: string, format: Format<Value>, value: Value): Promise<void> =>
  writeText(path, serialiseInPieces(format, value))
