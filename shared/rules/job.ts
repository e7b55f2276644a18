/** Long work that yields often, so that whoever runs it can let other things happen. It yields the share that is done, from 0 to 1. */
export type Job<Result> = Generator<number, Result>

/** Runs `job` until `isWanted` turns false, and then gives up with no result. */
export function* whileWanted<Result>(job: Job<Result>, isWanted: () => boolean): Job<Result | undefined> {
  while (isWanted()) {
    const progress = job.next()
    if (progress.done) return progress.value
    yield progress.value
  }
  return undefined
}

/** Runs a job to its end at once. */
export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const progress = job.next()
    if (progress.done) return progress.value
  }
}
