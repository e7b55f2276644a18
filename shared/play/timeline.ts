import { hasComebacks } from '../rules/contests'
import { canChoose, choose } from '../rules/expedition/choose'
import { awaitsChoice } from '../rules/expedition/expedition'
import { cloneGame, type Game, type GameEvent } from '../rules/game'
import type { Job } from '../rules/job'
import { isIntoNeck } from '../rules/snake'
import { stepMsAt } from '../rules/speed'
import { step } from '../rules/step'
import { changesBy, cutRecording, DIRECTION_OF, lengthOf, type Recording } from './recording'
import { firstGameOf, runFrom, takeSnapshotIfDue, type Run } from './run'

const STEPS_PER_YIELD = 256

export interface ImpossibleMove {
  /** Counted from 1. */
  impossibleStep: number
}

/** Plays a recording through, which proves that it is a legal game. */
export function* playThrough(recording: Recording): Job<Run | ImpossibleMove> {
  const length = lengthOf(recording)
  const game = firstGameOf(recording)
  const run = runFrom(game, cutRecording(recording))
  followSpeed(game, recording)
  while (game.steps < length) {
    if (!isNextStepLegal(game, recording)) return { impossibleStep: game.steps + 1 }
    takeRecordedStep(game, recording)
    takeSnapshotIfDue(run)
    // A step on a stage that is packed with items can take a millisecond.
    if (game.stage || game.steps % STEPS_PER_YIELD === 0) yield game.steps / length
  }
  return run
}

/** The index that a recording chooses next, in a game that awaits a choice. */
export const nextChoiceIn = ({ moves }: Recording, { steps }: Game): number => parseInt(moves[0][steps])

function isNextStepLegal(game: Game, recording: Recording): boolean {
  if (awaitsChoice(game)) return canChoose(game, nextChoiceIn(recording, game))
  return (
    !game.outcome &&
    recording.moves.every((letters, seat) => {
      const snake = game.snakes[seat]
      if (!snake.alive && !hasComebacks(game.setup)) return letters.length <= game.steps
      const direction = DIRECTION_OF[letters[game.steps]]
      return direction !== undefined && !(snake.alive && isIntoNeck(snake, direction))
    })
  )
}

function takeRecordedStep(game: Game, recording: Recording): GameEvent[] {
  if (awaitsChoice(game)) return choose(game, nextChoiceIn(recording, game))
  const events = step(
    game,
    recording.moves.map((letters) => DIRECTION_OF[letters[game.steps]]),
  )
  followSpeed(game, recording)
  return events
}

function followSpeed(game: Game, recording: Recording): void {
  const changes = changesBy(recording, game.steps)
  if (changes === 0) return
  const [from, level] = recording.levels[changes - 1]
  if (from === game.steps) game.level = level
}

/** A cursor over a run as it stood, which can go to any of its steps. It begins at the start. */
export class Timeline {
  game: Game
  /** The game after the last step. */
  readonly ending: Game
  private readonly snapshots: Game[]

  /** @param recording A copy of the run's recording, which later moves do not change. */
  constructor(
    { game, snapshots, recording: growing }: Run,
    readonly recording = cutRecording(growing),
  ) {
    this.ending = cloneGame(game)
    this.snapshots = [...snapshots]
    this.game = this.restore(snapshots[0])
  }

  get length(): number {
    return this.ending.steps
  }

  get isAtEnd(): boolean {
    return this.game.steps === this.length
  }

  /** Must not be called at the end. */
  advance(): GameEvent[] {
    return takeRecordedStep(this.game, this.recording)
  }

  seek(steps: number): void {
    const target = Math.max(steps, 0)
    this.travel(
      (game) => game.steps <= target,
      (game) => game.steps < target,
    )
  }

  /** Goes to the last step that was taken within `playMs`. */
  seekTime(playMs: number): void {
    this.travel(
      (game) => game.playMs <= playMs,
      (game) => game.playMs + stepMsAt(game.level) <= playMs,
    )
  }

  /** A run that can be played on from that point. */
  runAt(steps: number): Run {
    this.seek(steps)
    const game = cloneGame(this.game)
    const snapshots = this.snapshots.filter((snapshot) => snapshot.steps <= game.steps)
    return { game, recording: cutRecording(this.recording, game.steps), snapshots }
  }

  /** Starts from the latest state that is not past the goal, be it a snapshot or the present one, and steps on. */
  private travel(isNotPast: (game: Game) => boolean, goesOn: (game: Game) => boolean): void {
    const snapshot = this.snapshots.findLast(isNotPast)!
    if (!isNotPast(this.game) || snapshot.steps > this.game.steps) this.game = this.restore(snapshot)
    while (!this.isAtEnd && goesOn(this.game)) this.advance()
  }

  /** Clones a snapshot and sets its speed, since it may be from just before a change of speed at its step. */
  private restore(snapshot: Game): Game {
    const game = cloneGame(snapshot)
    followSpeed(game, this.recording)
    return game
  }
}
