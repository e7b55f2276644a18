import { solvePuzzle, type Reached } from '../pilots/puzzles/search'
import { DIRECTION_OF, LETTER_OF, type Recording } from '../play/recording'
import type { Run } from '../play/run'
import { playThrough, Timeline } from '../play/timeline'
import type { Direction } from '../rules/board'
import type { Job } from '../rules/job'

/** A solution goes `way` from the position after `steps` steps. Without `way`, the search found no solution. */
export interface Hint {
  steps: number
  way?: Direction
  /** The search gave up, and this is the way of the author's winning run. */
  isAuthors?: true
}

/** `solution` is a whole game's moves, as `URDL`. Without it there is none, or else the search gave up. */
export interface SearchResult {
  solution?: string
  gaveUp?: true
}

/** Keeps as many of a puzzle's recorded moves as still allow a win, and goes on from there by a shortest way. */
export function* findSolution(recording: Recording): Job<SearchResult> {
  const timeline = new Timeline((yield* playThrough(recording)) as Run)
  const hopeless: Reached = new Map()
  for (let steps = timeline.length; steps >= 0; steps--) {
    timeline.seek(steps)
    const { moves, gaveUp } = yield* solvePuzzle(timeline.game, hopeless)
    if (moves) return { solution: recording.moves[0].slice(0, steps) + moves.map((way) => LETTER_OF[way]).join('') }
    if (gaveUp) return { gaveUp }
  }
  return {}
}

/** Leads to a solution from the last step that the player's moves have in common with it. */
export function hintToward(solution: string, moves: string): Hint {
  let steps = 0
  while (steps < moves.length && moves[steps] === solution[steps]) steps++
  return { steps, way: DIRECTION_OF[solution[steps]] }
}
