import { stat } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app, dialog, type BrowserWindow } from 'electron'
import type { Notice } from '../../shared/contract/notices'
import { serialise } from '../../shared/formats/format'
import { MAX_REPLAY_BYTES, REPLAY_FORMAT, type Refusal } from '../../shared/formats/replay'
import type { Messages } from '../../shared/messages/en'
import { localDate } from '../../shared/play/daily'
import type { Timeline } from '../../shared/play/timeline'
import { codeOf, readText, writeText } from '../storage/text-files'

const filtersIn = (t: Messages) => [{ name: t.replay.fileType, extensions: ['snake'] }]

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

/** Looks before it reads, so that a huge file or a pipe is refused at once. */
export async function readReplayFile(path: string): Promise<string | Refusal> {
  try {
    const facts = await stat(path)
    if (!facts.isFile()) return { flaw: 'unreadable' }
    return facts.size > MAX_REPLAY_BYTES ? { flaw: 'tooLarge' } : await readText(path)
  } catch {
    return { flaw: 'unreadable' }
  }
}

export async function askWhichReplay(window: BrowserWindow, t: Messages): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: t.shortcuts.openReplay,
    filters: filtersIn(t),
    properties: ['openFile'],
  })
  return filePaths.at(0)
}

/** Asks where, and saves there. Returns how it went, unless the player cancelled. */
export async function saveReplayAs(
  window: BrowserWindow,
  t: Messages,
  { recording, ending }: Timeline,
): Promise<Notice | undefined> {
  const name = `${app.name}-${localDate(new Date())}-${ending.snakes[0].score}.snake`
  const { filePath } = await dialog.showSaveDialog(window, {
    title: t.shortcuts.saveReplay,
    defaultPath: join(app.getPath('documents'), name),
    filters: filtersIn(t),
    properties: ['showOverwriteConfirmation'],
  })
  if (!filePath) return undefined
  try {
    await writeText(filePath, serialise(REPLAY_FORMAT, recording))
    return { type: 'replaySaved', file: filePath }
  } catch (error) {
    return { type: 'replayNotSaved', file: filePath, code: codeOf(error) }
  }
}
