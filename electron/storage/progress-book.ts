import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { isRefusal, recordingIn, REPLAY_FORMAT, type Refusal } from '../../shared/formats/replay'
import { PROGRESS_FORMAT } from '../../shared/formats/stage'
import type { Recording } from '../../shared/play/recording'
import { playThrough } from '../../shared/play/timeline'
import { bestOf, starCount, withClear, type Best, type Progress } from '../../shared/stages/progress'
import { inSlices } from '../timing/slices'
import type { DataFolder } from './data-folder'

const FILES = ['progress.json', 'progress.copy.json']
const TRIES = 'tries'

const tryFile = (id: string): string => join(TRIES, `${id}.snake`)
const triesIn = (progress: Progress): string[] => Object.values(progress).map((best) => best!.id)

/** Keeps the stages' progress on disk three times over: in its file, in a copy, and as the replay of each best try. */
export class ProgressBook {
  private stored: Progress = {}
  /** Those whose replays are in the folder. */
  private readonly tries = new Set<string>()

  constructor(private readonly folder: DataFolder) {}

  /** The best of all that the three hold. */
  async load(): Promise<Progress> {
    const { folder } = this
    const own = (await folder.read(FILES[0], PROGRESS_FORMAT))?.stages
    const copy = (await folder.read(FILES[1], PROGRESS_FORMAT, folder.isUntouchable(FILES[0]) ? () => {} : undefined))
      ?.stages
    let progress = own ?? {}
    for (const [stage, best] of Object.entries(copy ?? {})) {
      // Of two that have as many stars, on different editions, the first file's is the later.
      if (starCount(best) > starCount(progress[stage]) || best!.edition === progress[stage]?.edition)
        progress = withClear(progress, stage, best!)
    }
    const known = new Set(triesIn(progress))
    for (const id of await folder.idsIn(TRIES, '.snake')) {
      const clear = known.has(id) ? undefined : await this.clearIn(id)
      if (clear) progress = withClear(progress, ...clear)
      if (clear || known.has(id)) this.tries.add(id)
    }
    const isIntact = isDeepStrictEqual(own ?? {}, progress) && isDeepStrictEqual(copy ?? {}, progress)
    this.stored = isIntact ? progress : {}
    this.keepUp(progress)
    return progress
  }

  keepTry(stage: string, id: string, recording: Recording): void {
    this.folder.write(tryFile(id), REPLAY_FORMAT, { ...recording, kept: { stage } })
    this.tries.add(id)
  }

  async readTry(id: string): Promise<Recording | Refusal> {
    const file = await this.folder.peek(tryFile(id), REPLAY_FORMAT)
    return isRefusal(file) ? file : recordingIn(file)
  }

  /** Call after every change. */
  keepUp(progress: Progress): void {
    const { folder } = this
    if (progress === this.stored) return
    this.stored = progress
    for (const file of FILES) folder.write(file, PROGRESS_FORMAT, { stages: progress })
    // A file that could not be opened may name them.
    if (folder.isUntouchable(FILES[0])) return
    const best = new Set(triesIn(progress))
    for (const id of this.tries) if (!best.has(id) && this.tries.delete(id)) folder.delete(tryFile(id))
  }

  private async clearIn(id: string): Promise<[stage: string, best: Best] | undefined> {
    const file = await this.folder.peek(tryFile(id), REPLAY_FORMAT)
    if (isRefusal(file) || !file.stage || !file.kept?.stage) return undefined
    const run = await inSlices(playThrough(recordingIn(file)))
    return !isRefusal(run) && run.game.outcome?.type === 'won' ? [file.kept.stage, bestOf(id, run)] : undefined
  }
}
