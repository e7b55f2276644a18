import type { Direction } from '../rules/board'
import { awaitsChoice } from '../rules/expedition/expedition'
import type { GameEvent } from '../rules/game'
import { stepMsAt } from '../rules/speed'
import { viewBoard, type PlayView } from './board-view'
import { nextDeadline } from './deadline'
import { nextChoiceIn, type Timeline } from './timeline'

export const REPLAY_SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16]
const ENDING_MS = 4000
/** How long each of an expedition's choices is on show. */
const CHOICE_MS = 3000

/** Plays back a timeline. It takes the game's own commands, so the same keys work. */
export class ReplayPlayer {
  /** Set only while playing. */
  deadline?: number
  speed = 1

  constructor(
    readonly timeline: Timeline,
    private readonly emit: (event: GameEvent) => void,
  ) {}

  private get stepMs(): number {
    return stepMsAt(this.timeline.game.level) / this.speed
  }

  /** From this step to the next. */
  private get waitMs(): number {
    return awaitsChoice(this.timeline.game) ? CHOICE_MS / this.speed : this.stepMs
  }

  playFrom(steps: number, now: number): void {
    this.timeline.seek(steps)
    this.deadline = this.timeline.isAtEnd ? undefined : now + this.waitMs
  }

  playEnding(now: number): void {
    const { length, ending } = this.timeline
    this.speed = 1
    this.playFrom(length - Math.ceil(ENDING_MS / stepMsAt(ending.level)), now)
  }

  /** Jumps to a step. A replay that was playing goes on playing. */
  seek(steps: number, now: number): void {
    if (this.deadline === undefined) this.timeline.seek(steps)
    else this.playFrom(steps, now)
  }

  pause(): void {
    this.deadline = undefined
  }

  togglePause(now: number): void {
    if (this.deadline !== undefined) this.pause()
    else this.playFrom(this.timeline.isAtEnd ? 0 : this.timeline.game.steps, now)
  }

  changeSpeed(by: number): void {
    this.speed = REPLAY_SPEEDS[REPLAY_SPEEDS.indexOf(this.speed) + by] ?? this.speed
  }

  /** Left and right take one step; up and down change the speed. */
  steer(_player: number, direction: Direction): void {
    if (direction === 'up' || direction === 'down') return this.changeSpeed(direction === 'up' ? 1 : -1)
    this.pause()
    this.timeline.seek(this.timeline.game.steps + (direction === 'right' ? 1 : -1))
  }

  tick(now: number): void {
    if (this.deadline === undefined || now < this.deadline) return
    this.timeline.advance().forEach(this.emit)
    this.deadline = this.timeline.isAtEnd ? undefined : nextDeadline(this.deadline, now, this.waitMs)
  }

  view(): PlayView {
    const { game, length, ending, recording, isAtEnd } = this.timeline
    const choice = game.expedition?.offer && !isAtEnd ? nextChoiceIn(recording, game) : undefined
    return {
      ...viewBoard(game),
      phase: isAtEnd ? 'over' : this.deadline === undefined ? 'paused' : 'playing',
      stepMs: this.stepMs,
      assist: recording.assist,
      replay: { length, speed: this.speed, finalScore: ending.snakes[0].score, choice },
    }
  }
}
