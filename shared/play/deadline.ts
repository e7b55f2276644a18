/** Steps shorter than this are hurried: the clock takes several at a time, once a frame. */
const HURRIED_BELOW_MS = 35
const HURRIED_STALL_MS = 50

export const isHurried = (stepMs: number): boolean => stepMs < HURRIED_BELOW_MS

/**
 * When the step after the one due at `deadline` is due. It counts from the deadline, so timer jitter adds up to
 * no drift; after a stall it counts from `now`, so missed time is never caught up.
 */
export function nextDeadline(deadline: number, now: number, stepMs: number): number {
  const stalled = now - deadline > (isHurried(stepMs) ? HURRIED_STALL_MS : stepMs / 2)
  return (stalled ? now : deadline) + stepMs
}
