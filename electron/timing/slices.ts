import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Job } from '../../shared/rules/job'

/** When to stop starting more work. What is under way then ends well within 8 ms. */
export const SLICE_MS = 5

/** Runs a long job in slices, so that the clock and the keys are served. `onPause` gets its progress between slices. */
export async function inSlices<Result>(job: Job<Result>, onPause?: (share: number) => void): Promise<Result> {
  for (;;) {
    const until = performance.now() + SLICE_MS
    let progress
    do {
      progress = job.next()
      if (progress.done) return progress.value
    } while (performance.now() < until)
    onPause?.(progress.value)
    await nextTurn()
  }
}

/** Slices a loop of already settled promises, which would otherwise never let the event loop run. */
export class Slicer {
  private until = performance.now() + SLICE_MS

  async pauseIfDue(): Promise<void> {
    if (performance.now() < this.until) return
    await nextTurn()
    this.until = performance.now() + SLICE_MS
  }
}
