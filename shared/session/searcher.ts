import type { InputOf, OutputOf } from '../stages/thread-jobs'
import type { Platform, Task } from './platform'

const MOST_MS = 8000

/** Runs one puzzle search at a time, for only as long as somebody waits for it. */
export class Searcher {
  private running?: { task: Task<unknown>; isWanted: () => boolean }

  constructor(private readonly platform: Pick<Platform, 'onThread'>) {}

  /** Gives undefined if the search was stopped before its end, and `ifTooLarge` if it ran out of time or memory. */
  async run<Name extends 'solve' | 'grade'>(
    job: Name,
    input: InputOf<Name>,
    isWanted: () => boolean,
    ifTooLarge?: OutputOf<Name>,
  ): Promise<OutputOf<Name> | undefined> {
    this.stop()
    const task = this.platform.onThread(job, input, MOST_MS)
    const running = (this.running = { task, isWanted })
    const result = await task.result
    if (this.running !== running) return undefined
    this.running = undefined
    return isWanted() ? (result ?? ifTooLarge) : undefined
  }

  /** Call after every change. */
  stopIfUnwanted(): void {
    if (this.running && !this.running.isWanted()) this.stop()
  }

  private stop(): void {
    this.running?.task.stop()
    this.running = undefined
  }
}
