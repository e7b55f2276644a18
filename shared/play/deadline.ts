/**
 * When the step after the one due at `deadline` is due. It counts from the deadline, so timer jitter adds up to
 * no drift; after a stall it counts from `now`, so missed time is never caught up.
 */
export function nextDeadline(deadline: number, now: number, stepMs: number): number {
  const stalled = now - deadline > stepMs / 2
  return (stalled ? now : deadline) + stepMs
}
