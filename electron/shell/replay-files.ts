import { stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { MAX_REPLAY_BYTES } from '../../shared/formats/limits'
import type { Refusal } from '../../shared/formats/replay'
import { readText } from '../storage/text-files'

/** The replay named on a command line. Some desktops pass it as a file:// address. */
export function replayArgument(argv: string[]): string | undefined {
  const argument = argv.slice(1).findLast((argument) => !argument.startsWith('--') && /\.snake$/i.test(argument))
  if (!argument) return undefined
  try {
    return fileURLToPath(argument)
  } catch {
    return resolve(argument)
  }
}

/** Checks the file before reading it, so that a huge file or a pipe is refused at once. */
export async function readReplayFile(path: string): Promise<string | Refusal> {
  try {
    const facts = await stat(path)
    if (!facts.isFile()) return { flaw: 'unreadable' }
    return facts.size > MAX_REPLAY_BYTES ? { flaw: 'tooLarge' } : await readText(path)
  } catch {
    return { flaw: 'unreadable' }
  }
}

/** The letters and digits of a player's words, in a length that every file system takes. */
export const inFileName = (words: string): string =>
  [...(words.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['stage']).join('-')].slice(0, 40).join('')
