import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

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

/** The letters and digits of a player's words, in a length that every file system takes. */
export const inFileName = (words: string): string =>
  [...(words.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['stage']).join('-')].slice(0, 40).join('')
