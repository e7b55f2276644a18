import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import type { Shortcut } from '../../shared/controls/shortcuts'
import { SNAKE_FILE_FORMAT, type SharedStage } from '../../shared/formats/sharing'
import { localDate } from '../../shared/play/daily'
import type { Recording } from '../../shared/play/recording'
import type { Timeline } from '../../shared/play/timeline'
import type { PlayerProfile } from '../storage/profile'
import { codeOf, writeStored } from '../storage/text-files'
import { inFileName } from './replay-files'

/** Windows has no Documents to give when it lies in a OneDrive folder that is missing. */
function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return app.getPath('home')
  }
}

/** The system's Save and Open dialogs, one at a time. Each starts where the last one ended. */
export class ReplayDialogs {
  private lastDialog = Promise.resolve()
  private folder?: string

  constructor(
    private readonly window: BrowserWindow,
    private readonly profile: PlayerProfile,
  ) {}

  save(timeline: Timeline | undefined): void {
    if (!timeline) return
    const { recording, ending } = timeline
    const name = recording.stage ? inFileName(recording.stage.name) : ending.snakes[0].score
    this.write(`${localDate(new Date())}-${name}`, recording, 'replaySaved')
  }

  saveStage(shared: SharedStage): void {
    this.write(inFileName(shared.stage.name), shared, 'stageSaved')
  }

  private write(name: string, value: Recording | SharedStage, done: 'replaySaved' | 'stageSaved'): void {
    this.inTurn(async () => {
      const file = await this.askWhereToSave(
        done === 'replaySaved' ? 'saveReplay' : 'workshop',
        `${app.name}-${name}.snake`,
      )
      if (!file) return
      await writeStored(file, SNAKE_FILE_FORMAT, value).then(
        () => this.profile.tell({ type: done, file }),
        (error) => this.profile.tell({ type: 'replayNotSaved', file, code: codeOf(error) }),
      )
    })
  }

  /** Linux's dialog adds no extension, and Open would then hide the file. */
  private async askWhereToSave(purpose: Shortcut, name: string): Promise<string | undefined> {
    const { filePath } = await dialog.showSaveDialog(this.window, {
      ...this.options(purpose, name),
      properties: ['showOverwriteConfirmation'],
    })
    if (!filePath) return undefined
    this.folder = dirname(filePath)
    if (/\.snake$/i.test(filePath)) return filePath
    const whole = `${filePath}.snake`
    // The dialog has not asked about replacing that file.
    return existsSync(whole) ? this.askWhereToSave(purpose, basename(whole)) : whole
  }

  open(onChosen: (path: string) => void): void {
    this.inTurn(async () => {
      const { filePaths } = await dialog.showOpenDialog(this.window, {
        ...this.options('openReplay'),
        properties: ['openFile'],
      })
      const file = filePaths.at(0)
      if (!file) return
      this.folder = dirname(file)
      onChosen(file)
    })
  }

  private options(purpose: Shortcut, name = '') {
    const t = this.profile.messages
    return {
      title: t.shortcuts[purpose],
      defaultPath: join(this.folder ?? documentsFolder(), name),
      filters: [{ name: t.replay.fileType, extensions: ['snake'] }],
    }
  }

  private inTurn(ask: () => Promise<void>): void {
    const asked = this.lastDialog.then(ask)
    this.lastDialog = asked.catch(() => {})
    // Left unhandled here, so that a failure is told like any other fault.
    void asked.then()
  }
}
