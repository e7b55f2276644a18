import { join } from 'node:path'
import * as v from 'valibot'
import { IdSchema } from '../../shared/formats/fields'
import { isRefusal, recordingIn, REPLAY_FORMAT, type Refusal } from '../../shared/formats/replay'
import { PROGRESS_FORMAT } from '../../shared/formats/stage'
import type { Recording } from '../../shared/play/recording'
import { playThrough } from '../../shared/play/timeline'
import { BUILT_IN } from '../../shared/stages/built-in'
import { bestOf, bestsOf, editionOf, withFoundClear, type Best, type Progress } from '../../shared/stages/progress'
import { inSlices } from '../timing/slices'
import type { DataFolder } from './data-folder'
import { areStoredAlike } from './text-files'

export const PROGRESS_FILE = 'progress.json'
const COPY = 'progress.copy.json'
const TRIES = 'tries'

const tryFile = (id: string): string => join(TRIES, `${id}.snake`)
const triesIn = (progress: Progress): string[] =>
  Object.values(progress).flatMap((best) => bestsOf(best).map(({ id }) => id))

/** Keeps the stages' progress on disk three times over: in its file, in a copy, and as the replay of each best try. */
export class ProgressBook {
  private stored: Progress = {}

  constructor(private readonly folder: DataFolder) {}

  /** The best of all that the three hold. */
  async load(): Promise<Progress> {
    const { folder } = this
    const own = await this.read(PROGRESS_FILE)
    const copy =
      own && (await folder.isCopyOf(COPY, PROGRESS_FILE))
        ? own
        : await this.read(COPY, folder.isUntouchable(PROGRESS_FILE))
    let progress = own?.stages ?? {}
    for (const [stage, best] of Object.entries(copy === own ? {} : (copy?.stages ?? {})))
      for (const clear of bestsOf(best)) progress = withFoundClear(progress, stage, clear)
    const known = new Set(triesIn(progress))
    for (const id of await folder.namesIn(TRIES, '.snake')) {
      const clear = known.has(id) || !v.is(IdSchema, id) ? undefined : await this.clearIn(id)
      if (clear) progress = withFoundClear(progress, ...clear)
    }
    this.stored = progress
    const holdsAll = (file: typeof own) => !file?.isMended && areStoredAlike(file?.stages ?? {}, progress)
    if (!holdsAll(own) || !holdsAll(copy)) this.store(progress)
    return progress
  }

  keepTry(stage: string, id: string, recording: Recording): void {
    this.folder.write(tryFile(id), REPLAY_FORMAT, { ...recording, kept: { stage } })
  }

  async readTry(id: string): Promise<Recording | Refusal> {
    const file = await this.folder.peek(tryFile(id), REPLAY_FORMAT)
    return isRefusal(file) ? file : recordingIn(file)
  }

  /** True if a launch would find that try's clear, if it was one: as its replay, or in the progress. */
  isSaved(id: string): boolean {
    return !this.folder.isUnwritten(tryFile(id)) || this.folder.areSaved(PROGRESS_FILE)
  }

  /** Call after every change. */
  saveChanges(progress: Progress): void {
    if (progress === this.stored) return
    const [before, after] = [new Set(triesIn(this.stored)), new Set(triesIn(progress))]
    const newTries = [...after].filter((id) => !before.has(id)).map(tryFile)
    this.store(progress)
    // A file that could not be opened may name them.
    if (this.folder.isUntouchable(PROGRESS_FILE)) return
    for (const id of before)
      if (!after.has(id)) this.folder.delete(tryFile(id), () => this.folder.areSaved(PROGRESS_FILE, ...newTries))
  }

  private store(progress: Progress): void {
    this.stored = progress
    for (const file of [PROGRESS_FILE, COPY]) this.folder.write(file, PROGRESS_FORMAT, { stages: progress })
  }

  private async read(file: string, isQuiet = false): Promise<{ stages: Progress; isMended: boolean } | undefined> {
    const contents = await this.folder.load(file, PROGRESS_FORMAT, isQuiet)
    if (!contents) return undefined
    const { stages } = contents.value
    const drafts = contents.version === 2 ? Object.keys(stages).filter((stage) => !BUILT_IN.has(stage)) : []
    // Format 2 gave a draft whose time limit had been removed a wrong edition. The win's replay has the stage itself.
    for (const stage of drafts) {
      const replay = await this.readTry(stages[stage]!.id)
      if (!isRefusal(replay) && replay.stage) stages[stage] = { ...stages[stage]!, edition: editionOf(replay.stage) }
    }
    return { stages, isMended: drafts.length > 0 }
  }

  private async clearIn(id: string): Promise<[stage: string, best: Best] | undefined> {
    const file = await this.folder.peek(tryFile(id), REPLAY_FORMAT)
    if (isRefusal(file) || !file.stage || !file.kept?.stage) return undefined
    const run = await inSlices(playThrough(recordingIn(file)))
    return !isRefusal(run) && run.game.outcome?.type === 'won' ? [file.kept.stage, bestOf(id, run)] : undefined
  }
}
