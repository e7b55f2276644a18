/** Thinking that can be put down between its pieces. It yields how much it has just done, counted in cells looked at. */
export type Work<Result> = Generator<number, Result>

/** So much takes well under a millisecond. */
const WORK_PER_THOUGHT = 8_000

/** Does a little of it. Returns its result once it is done. */
export function thinkOn<Result>(work: Work<Result>): { result: Result } | undefined {
  for (let done = 0; done < WORK_PER_THOUGHT;) {
    const progress = work.next()
    if (progress.done) return { result: progress.value }
    done += progress.value
  }
  return undefined
}
