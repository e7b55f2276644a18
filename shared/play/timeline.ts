import { createGame } from '../rules/create-game'
import { cloneGame, type Game, type GameEvent } from '../rules/game'
import { isIntoNeck, snakeOf } from '../rules/snake'
import { stepMsAt } from '../rules/speed'
import { step } from '../rules/step'
import type { Job } from './job'
import { cutRecording, DIRECTION_OF, lengthOf, type Recording } from './recording'
import type { Run } from './run'

const STEPS_PER_SNAPSHOT = 8192
const STEPS_PER_YIELD = 256

/** A cursor over a recording that is known to be a legal game. */
export class Timeline {
  game: Game
  readonly length: number
  /** The game after the last step. */
  ending: Game
  private readonly snapshots: Game[] = []
  private readonly levelFrom = new Map<number, number>()

  private constructor(readonly recording: Recording) {
    this.length = lengthOf(recording)
    this.game = this.ending = createGame(recording.setup, { maze: recording.maze })
  }

  /** Plays a recording through, which proves it. Gives a timeline at its start, or the first step (from 1) that cannot be. */
  static *load(recording: Recording): Job<Timeline | { impossibleStep: number }> {
    // Cut to its own length, so that a game which goes on does not change it.
    const timeline = new Timeline(cutRecording(recording, lengthOf(recording)))
    const { game, length, snapshots, levelFrom } = timeline
    for (const [step, level] of timeline.recording.levels) {
      if (levelFrom.set(step, level).size % STEPS_PER_YIELD === 0) yield
    }
    game.level = levelFrom.get(0) ?? game.level
    for (;;) {
      if (game.steps % STEPS_PER_SNAPSHOT === 0) snapshots.push(cloneGame(game))
      if (game.steps === length) break
      if (!timeline.isNextStepLegal()) return { impossibleStep: game.steps + 1 }
      timeline.advance()
      if (game.steps % STEPS_PER_YIELD === 0) yield
    }
    timeline.game = cloneGame(snapshots[0])
    return timeline
  }

  get isAtEnd(): boolean {
    return this.game.steps === this.length
  }

  /** Must not be called at the end. */
  advance(): GameEvent[] {
    const { game } = this
    const events = step(
      game,
      this.recording.moves.map((letters) => DIRECTION_OF[letters[game.steps]]),
    )
    game.level = this.levelFrom.get(game.steps) ?? game.level
    return events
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
    return { game: cloneGame(this.game), recording: cutRecording(this.recording, this.game.steps) }
  }

  /** Starts from the latest state that is not past the goal, be it a snapshot or the present one, and steps on. */
  private travel(isNotPast: (game: Game) => boolean, goesOn: (game: Game) => boolean): void {
    const snapshot = this.snapshots.findLast(isNotPast)!
    if (!isNotPast(this.game) || snapshot.steps > this.game.steps) this.game = cloneGame(snapshot)
    while (!this.isAtEnd && goesOn(this.game)) this.advance()
  }

  private isNextStepLegal(): boolean {
    const { outcome, steps } = this.game
    return (
      !outcome &&
      this.recording.moves.every((letters, seat) => {
        const snake = snakeOf(this.game, seat)
        if (!snake.alive) return letters.length <= steps
        const direction = DIRECTION_OF[letters[steps]]
        return direction !== undefined && !isIntoNeck(snake, direction)
      })
    )
  }
}
