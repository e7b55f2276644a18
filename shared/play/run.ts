import type { Direction } from '../rules/board'
import { hasComebacks } from '../rules/contests'
import { createGame, createStageGame } from '../rules/create-game'
import { dealGame } from '../rules/deal'
import { choose, createExpedition } from '../rules/expedition/choose'
import { cloneGame, type Game, type GameEvent } from '../rules/game'
import type { MazeRows } from '../rules/mazes/maze'
import { mazeOf, type Setup } from '../rules/setup'
import type { Stage } from '../rules/stage-format/stage'
import { step } from '../rules/step'
import { LETTER_OF, type Recording } from './recording'

const STEPS_PER_SNAPSHOT = 4096
/** A crowded stage's step costs a thousand plain steps, so a stage's latest steps get denser snapshots. */
const STAGE_SNAPSHOTS = { every: 8, overSteps: 8192 }
/** An expedition is never rewound, only watched. */
const EXPEDITION_SNAPSHOTS = 256

/** A game, and the recording that leads to it. */
export interface Run {
  game: Game
  recording: Recording
  /** The game as it was at its start and every so often since, so that going back costs the same however long it is. */
  snapshots: Game[]
}

export const runFrom = (game: Game, recording: Recording): Run => ({ game, recording, snapshots: [cloneGame(game)] })

const blankRecording = ({ setup, stage, deal, lineUp }: Game, maze?: MazeRows): Recording => ({
  setup,
  maze,
  stage,
  deal: deal || undefined,
  lineUp,
  moves: setup.players.map(() => ''),
  levels: [],
})

export function startRun(setup: Setup): Run {
  const game = dealGame(setup)
  return runFrom(game, blankRecording(game, mazeOf(setup)))
}

export function startStage(stage: Stage, level?: number): Run {
  const game = createStageGame(stage, level)
  return runFrom(game, blankRecording(game))
}

export function startExpedition(setup: Setup): Run {
  const recording = { setup, moves: [''], levels: [] }
  return runFrom(firstGameOf(recording), recording)
}

/** A recorded game before its first step. */
export function firstGameOf(recording: Recording): Game {
  const { setup } = recording
  return setup.expedition ? createExpedition(setup.seed, setup.expedition) : createGame(setup, recording)
}

/** The start of a recorded game, to be played anew. In a maze that is not today's, it is practice. */
export function startOver(recording: Recording, level = recording.setup.level): Run {
  const { setup, maze } = recording
  const game = createGame({ ...setup, level }, recording)
  const run = runFrom(game, blankRecording(game, maze))
  if (maze?.join() !== mazeOf(setup)?.join()) run.recording.assist = 'practice'
  return run
}

export function advanceRun(run: Run, directions: readonly Direction[]): GameEvent[] {
  const { game, recording } = run
  directions.forEach((direction, seat) => {
    if (game.snakes[seat].alive || hasComebacks(game.setup)) recording.moves[seat] += LETTER_OF[direction]
  })
  const events = step(game, directions)
  takeSnapshotIfDue(run)
  return events
}

/** In an expedition, takes a choice that `canChoose` allows. */
export function chooseInRun(run: Run, index: number): GameEvent[] {
  run.recording.moves[0] += index
  const events = choose(run.game, index)
  takeSnapshotIfDue(run)
  return events
}

export function takeSnapshotIfDue({ game, snapshots }: Run): void {
  const every = game.expedition ? EXPEDITION_SNAPSHOTS : game.stage ? STAGE_SNAPSHOTS.every : STEPS_PER_SNAPSHOT
  if (game.steps % every !== 0) return
  snapshots.push(cloneGame(game))
  const old = snapshots.length - 1 - STAGE_SNAPSHOTS.overSteps / STAGE_SNAPSHOTS.every
  if (old > 0 && snapshots[old].steps % STEPS_PER_SNAPSHOT !== 0) snapshots.splice(old, 1)
}

export function changeRunLevel({ game, recording }: Run, level: number): void {
  if (level === game.level) return
  if (recording.levels.at(-1)?.[0] === game.steps) recording.levels.pop()
  recording.levels.push([game.steps, level])
  game.level = level
}
