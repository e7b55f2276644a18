import { solvePuzzle } from '../pilots/search'
import type { Run } from '../play/run'
import { Timeline } from '../play/timeline'
import type { Direction } from '../rules/board'
import type { Job } from '../rules/job'

/** From the position after so many steps, a shortest solution goes that way. With no way, the search found none. */
export interface Hint {
  steps: number
  way?: Direction
}

/** For the latest position of a puzzle from which it can still be solved. */
export function* findHint(run: Run): Job<Hint> {
  const timeline = new Timeline(run)
  const hopeless = new Set<string>()
  for (let steps = timeline.length; steps >= 0; steps--) {
    timeline.seek(steps)
    const { moves, gaveUp } = yield* solvePuzzle(timeline.game, hopeless)
    if (moves) return { steps, way: moves[0] }
    if (gaveUp) break
  }
  return { steps: timeline.length }
}
