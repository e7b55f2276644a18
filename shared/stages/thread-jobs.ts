// The work that is too long for the main thread. Each job takes and gives plain data.
import { graphOf } from '../pilots/puzzles/graph'
import { depthOf, measure } from '../pilots/puzzles/measure'
import type { Recording } from '../play/recording'
import { createStageGame } from '../rules/create-game'
import { finish } from '../rules/job'
import type { Stage } from '../rules/stage-format/stage'
import { makePuzzle } from './endless/make'
import { findSolution } from './hint'

export interface Grading {
  depth: number
  traps: number
}

/** Undefined for a puzzle that has no solution, or too many positions. */
function grade(stage: Stage): Grading | undefined {
  const graph = graphOf(createStageGame(stage))
  const measured = graph && measure(graph)
  return measured && { depth: depthOf(measured), traps: measured.traps }
}

export const THREAD_JOBS = { solve: (recording: Recording) => finish(findSolution(recording)), grade, makePuzzle }

export type ThreadJob = keyof typeof THREAD_JOBS
export type InputOf<Job extends ThreadJob> = Parameters<(typeof THREAD_JOBS)[Job]>[0]
export type OutputOf<Job extends ThreadJob> = ReturnType<(typeof THREAD_JOBS)[Job]>
