import { readFile } from 'node:fs/promises'
import { writeFile } from 'atomically'

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error)

/** Drops a byte order mark, too. */
export const readText = async (path: string): Promise<string> => new TextDecoder().decode(await readFile(path))

/** How long a refused write is retried. On Windows, virus scanners hold new files for a while. */
const RETRY_MS = process.platform === 'win32' ? 2000 : 0

/** The old file stays whole until the new one is. One name for the draft, so that kills cannot pile drafts up. */
export const writeText = (path: string, text: string): Promise<void> =>
  writeFile(path, text, { tmpCreate: (file) => `${file}.draft`, timeout: RETRY_MS })
