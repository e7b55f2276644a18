import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import type { Shortcut } from '../../shared/controls/shortcuts'
import { BOT_EXTENSIONS } from '../../shared/formats/bot'
import { serialiseInPieces } from '../../shared/formats/format'
import { SNAKE_FILE_FORMAT, type SharedStage } from '../../shared/formats/sharing'
import type { Bot } from '../../shared/lab/bot'
import { localDate } from '../../shared/play/daily'
import type { Timeline } from '../../shared/play/timeline'
import type { PlayerProfile } from '../storage/profile'
import { codeOf, writeText } from '../storage/text-files'
import { inFileName } from './replay-files'

/** Windows has no Documents to give when it lies in a OneDrive folder that is missing. */
function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return app.getPath('home')
  }
}

/** `purpose` is the dialog's title. The first extension is the one that a saved file gets. */
interface FileKind {
  purpose: Shortcut
  extensions: string[]
}

const SNAKE_EXTENSIONS = ['snake']
const BOT_FILE: FileKind = { purpose: 'lab', extensions: BOT_EXTENSIONS }

/** The system's Save and Open dialogs, one at a time. Each starts where the last one ended. */
export class FileDialogs {
  private lastDialog = Promise.resolve()
  private folder?: string

  constructor(
    private readonly window: BrowserWindow,
    private readonly profile: PlayerProfile,
  ) {}

  saveReplay(timeline: Timeline | undefined): void {
    if (!timeline) return
    const { recording, ending } = timeline
    const name = recording.stage ? inFileName(recording.stage.name) : ending.snakes[0].score
    const kind: FileKind = { purpose: 'saveReplay', extensions: SNAKE_EXTENSIONS }
    this.save(
      kind,
      `${localDate(new Date())}-${name}`,
      () => serialiseInPieces(SNAKE_FILE_FORMAT, recording),
      'replaySaved',
    )
  }

  saveStage(shared: SharedStage): void {
    const kind: FileKind = { purpose: 'workshop', extensions: SNAKE_EXTENSIONS }
    this.save(kind, inFileName(shared.stage.name), () => serialiseInPieces(SNAKE_FILE_FORMAT, shared), 'stageSaved')
  }

  saveBot(bot: Bot | undefined): void {
    if (bot) this.save(BOT_FILE, inFileName(bot.name || bot.id), () => [bot.source], 'botSaved')
  }

  saveBackup(name: string, pack: () => Promise<string[]>): void {
    const kind: FileKind = { purpose: 'saveBackup', extensions: SNAKE_EXTENSIONS }
    this.save(kind, `${inFileName(name)}-${localDate(new Date())}`, pack, 'backupSaved')
  }

  openReplay(onChosen: (path: string) => void): void {
    this.open({ purpose: 'openReplay', extensions: SNAKE_EXTENSIONS }, onChosen)
  }

  openBot(onChosen: (path: string) => void): void {
    this.open(BOT_FILE, onChosen)
  }

  private save(
    kind: FileKind,
    name: string,
    textOf: () => Iterable<string> | Promise<Iterable<string>>,
    done: 'replaySaved' | 'stageSaved' | 'botSaved' | 'backupSaved',
  ): void {
    this.inTurn(async () => {
      const file = await this.askWhereToSave(kind, `${app.name}-${name}.${kind.extensions[0]}`)
      if (!file) return
      try {
        await writeText(file, await textOf())
        this.profile.tell({ type: done, file })
      } catch (error) {
        this.profile.tell({ type: 'replayNotSaved', file, code: codeOf(error) })
      }
    })
  }

  /** Linux's dialog adds no extension, and Open would then hide the file. */
  private async askWhereToSave(kind: FileKind, name: string): Promise<string | undefined> {
    const { filePath } = await dialog.showSaveDialog(this.window, {
      ...this.options(kind, name),
      properties: ['showOverwriteConfirmation'],
    })
    if (!filePath) return undefined
    this.folder = dirname(filePath)
    if (kind.extensions.some((extension) => filePath.toLowerCase().endsWith(`.${extension}`))) return filePath
    const whole = `${filePath}.${kind.extensions[0]}`
    // The dialog has not asked about replacing that file.
    return existsSync(whole) ? this.askWhereToSave(kind, basename(whole)) : whole
  }

  private open(kind: FileKind, onChosen: (path: string) => void): void {
    this.inTurn(async () => {
      const { filePaths } = await dialog.showOpenDialog(this.window, {
        ...this.options(kind),
        properties: ['openFile'],
      })
      const file = filePaths.at(0)
      if (!file) return
      this.folder = dirname(file)
      onChosen(file)
    })
  }

  private options({ purpose, extensions }: FileKind, name = '') {
    const t = this.profile.messages
    return {
      title: t.shortcuts[purpose],
      defaultPath: join(this.folder ?? documentsFolder(), name),
      filters: [{ name: purpose === 'lab' ? t.bots.fileType : t.replay.fileType, extensions }],
    }
  }

  private inTurn(ask: () => Promise<void>): void {
    const asked = this.lastDialog.then(ask)
    this.lastDialog = asked.catch(() => {})
    // Left unhandled here, so that a failure is told like any other fault.
    void asked.then()
  }
}
