import type { Direction } from '../rules/board'
import type { GameEvent } from '../rules/game'
import { isIntoNeck } from '../rules/snake'
import { stepMsAt } from '../rules/speed'
import { lookAhead, sparesBlockedSnakes } from '../rules/movement'
import { nextDeadline } from './deadline'
import { advanceRun, type Run } from './run'
import { TurnQueue } from './turn-queue'
import { viewBoard, type Showing } from './view'

export type Phase = 'ready' | 'playing' | 'paused' | 'over'
export type PlayEvent = GameEvent | { type: 'turned'; player: number }

export const RESUME_WAIT_MS = 600
const LONGEST_GRACE_MS = 80

/** A run as people play it: phases, queued turns and the time of the next step. Times are in ms on any steady clock. */
export class Play {
  phase: Phase
  /** When `tick` is due. Set only while playing. */
  deadline?: number
  /** Whether the wait after a resume is still running. */
  resuming = false
  /** Whether a fatal step is being held back, for a last turn that saves the snake. */
  private inGrace = false
  private readonly queues: TurnQueue[]

  constructor(
    readonly run: Run,
    private readonly emit: (event: PlayEvent) => void,
  ) {
    this.phase = run.game.outcome ? 'over' : run.game.steps > 0 ? 'paused' : 'ready'
    this.queues = run.game.snakes.map((snake) => new TurnQueue(snake))
  }

  view(): Showing {
    const { game, recording } = this.run
    const board = viewBoard(game)
    // The eyes show the last turn pressed, even before it is made.
    const snakes = board.snakes.map((snake, player) => ({ ...snake, gaze: this.queues[player].intent }))
    const { phase, resuming } = this
    return { ...board, snakes, phase, resuming, stepMs: stepMsAt(game.level), assist: recording.assist }
  }

  steer(player: number, direction: Direction, now: number): void {
    const queue = this.queues.at(player)
    if (!queue || this.phase === 'over') return
    const isRescue = this.inGrace && !this.wouldCrash(direction)
    if (this.phase === 'playing' && !isRescue) {
      if (!this.inGrace && queue.offer(direction)) this.emit({ type: 'turned', player })
    } else if (!isIntoNeck(this.run.game.snakes[player], direction)) {
      queue.replace(direction)
      this.emit({ type: 'turned', player })
      this.step(now, now)
    }
  }

  pause(): void {
    if (this.phase !== 'playing') return
    this.stop('paused')
    for (const queue of this.queues) queue.clear()
  }

  togglePause(now: number): void {
    if (this.phase !== 'paused') return this.pause()
    this.phase = 'playing'
    this.resuming = true
    this.deadline = now + RESUME_WAIT_MS
  }

  tick(now: number): void {
    if (this.deadline === undefined || now < this.deadline) return
    if (this.inGrace || !this.wouldCrash(this.queues[0].next)) return this.step(this.deadline, now)
    this.inGrace = true
    this.deadline = now + Math.min(LONGEST_GRACE_MS, stepMsAt(this.run.game.level) / 2)
  }

  private wouldCrash(direction: Direction): boolean {
    const { game } = this.run
    return typeof lookAhead(game, game.snakes[0], direction) !== 'number' && !sparesBlockedSnakes(game)
  }

  private step(due: number, now: number): void {
    const { game } = this.run
    const events = advanceRun(
      this.run,
      this.queues.map((queue) => queue.take()),
    )
    this.phase = 'playing'
    this.resuming = this.inGrace = false
    this.deadline = nextDeadline(due, now, stepMsAt(game.level))
    if (game.outcome) this.stop('over')
    events.forEach(this.emit)
  }

  private stop(phase: 'paused' | 'over'): void {
    this.phase = phase
    this.resuming = this.inGrace = false
    this.deadline = undefined
  }
}
