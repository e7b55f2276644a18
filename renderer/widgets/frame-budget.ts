// Spreads the painting of many pictures over several frames, so that a panel answers before all of them are there.

const BUDGET_MS = 12

const waiting = new Set<() => void>()
let spentMs = 0
let isFrameAwaited = false

function workOn(): void {
  for (const work of waiting) {
    if (spentMs > BUDGET_MS) break
    waiting.delete(work)
    const startedAt = performance.now()
    work()
    spentMs += performance.now() - startedAt
  }
  if (isFrameAwaited) return
  isFrameAwaited = true
  // The timeout comes once that frame has been drawn.
  requestAnimationFrame(() => setTimeout(beginNextFrame))
}

function beginNextFrame(): void {
  isFrameAwaited = false
  spentMs = 0
  if (waiting.size > 0) workOn()
}

/** Does the work now if this frame has time left, and else in a later one. Returns the function that calls it off. */
export function withinBudget(work: () => void): () => void {
  waiting.add(work)
  workOn()
  return () => void waiting.delete(work)
}
