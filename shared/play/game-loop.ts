import { Autopilot, fastStepMs } from '../pilots/autopilot'
import { createBot } from '../pilots/bots'
import { chartOf, sightOf, type Chart, type LatePilot, type Pilot } from '../pilots/pilot'
import { OPPOSITE, turnedBy, type Cell, type Direction } from '../rules/board'
import { canChoose } from '../rules/expedition/choose'
import { awaitsRetry, hasOffer } from '../rules/expedition/expedition'
import { isAtStart, isVersus } from '../rules/game'
import { isIntoNeck } from '../rules/snake'
import { stepMsAt } from '../rules/speed'
import { viewBoard, type Phase, type PlayEvent, type PlayView } from './board-view'
import { nextDeadline } from './deadline'
import { wayToward, type Destination } from './destination'
import { fallAfter, isFatal, refusalInPuzzle, refusalInWaiting, stepsToCrashIn, wayToWalkOn } from './presses'
import { advanceRun, chooseInRun, type Run } from './run'
import { StopMeter } from './stop-start'
import { TurnQueue } from './turn-queue'

export const RESUME_WAIT_MS = 600
const LONGEST_GRACE_MS = 80
/** How long a snake takes to glide one step, where one press is one step. */
const PRESS_MS = 110
/** How long a crash is on show, before an expedition's room starts again. */
const CRASH_MS = 1400
/** How soon a step that waits for a late pilot is tried again. */
const LATE_PILOT_MS = 4

/** In a `puzzle`, and in a game whose snake is `waiting`, one press is one step and no clock runs. */
export type Pace = 'clock' | 'puzzle' | 'waiting'

/** What a direction may ask for besides. See the command `steer`. */
export interface Manner {
  toward?: Cell
  isWhole?: boolean
}

/** A run as it is played: phases, a source of directions for each player, and the time of the next step, in ms on any steady clock. */
export class GameLoop {
  phase: Phase
  /** When `tick` is due. Set only while playing, counting down, or sliding in a puzzle. */
  deadline?: number
  steppedAt = -Infinity
  /** Whether the wait after a resume is still running. */
  private resuming = false
  /** Whether a fatal step is being held back, for a last turn that saves the snake. */
  private inGrace = false
  private queues: TurnQueue[]
  /** A snake that has a pilot takes no turns from its queue. */
  private readonly pilots: (Pilot | undefined)[]
  private autopilot?: Autopilot
  private destination?: Destination
  /** The people who have yet to press their first direction. */
  private readonly awaited: Set<number>

  constructor(
    readonly run: Run,
    private readonly emit: (event: PlayEvent) => void,
    private readonly stopMeter = new StopMeter(),
    /** Asked afresh each time, since the player may change it in mid-game. */
    private readonly paceOf: () => Pace = () => 'clock',
    /** By seat, the player's own bots. */
    private readonly latePilots: (LatePilot | undefined)[] = [],
  ) {
    const { game } = run
    const { players } = game.setup
    this.phase = game.outcome ? 'over' : isAtStart(game) || hasOffer(game) ? 'ready' : 'paused'
    this.queues = players.map((_, seat) => new TurnQueue(game.snakes[seat]))
    // In a team a strong bot plays as a medium one, since its strength is in shutting others in.
    const isTeam = game.goal.type === 'team'
    let chart: Chart | undefined
    this.pilots = players.map((kind, player) =>
      kind === 'human' || kind === 'own'
        ? latePilots.at(player)
        : createBot(kind === 'strong' && isTeam ? 'medium' : kind, (chart ??= chartOf(game)), player),
    )
    this.awaited = new Set([...players.keys()].filter((player) => this.phase === 'ready' && !this.pilots[player]))
    if (awaitsRetry(game)) this.choose(0, 0)
  }

  /** The autopilot never waits. */
  get pace(): Pace {
    return this.autopilot ? 'clock' : this.paceOf()
  }

  get movesByPress(): boolean {
    return this.pace !== 'clock'
  }

  /** True if a step has waited for a press, or if the first one will. */
  get waits(): true | undefined {
    return this.run.recording.waits ?? ((this.run.game.steps === 0 && this.pace === 'waiting') || undefined)
  }

  view(): PlayView {
    const { game, recording } = this.run
    const board = viewBoard(game)
    // The eyes show the last turn pressed, even before it is made.
    const snakes = board.snakes.map((snake) => {
      const { intent } = this.queues[snake.seat]
      return {
        ...snake,
        gaze: snake.isMirrored ? OPPOSITE[intent] : intent,
        awaited: this.awaited.has(snake.seat) || undefined,
      }
    })
    const { phase, resuming, stepMs, waits } = this
    const stepsToCrash = stepsToCrashIn(game, this.queues[0].next)
    const autopilot = this.autopilot?.view()
    const destination = this.destination?.cell
    return {
      ...board,
      snakes,
      destination,
      phase,
      resuming,
      autopilot,
      stepMs,
      assist: recording.assist,
      waits,
      stepsToCrash,
    }
  }

  steer(player: number, direction: Direction, now: number, { toward, isWhole }: Manner = {}): void {
    this.finishSlide(now)
    const snake = player in this.queues ? this.run.game.snakes[player] : undefined
    if (!snake?.alive || this.phase === 'over' || hasOffer(this.run.game)) return
    if (this.autopilot) this.takeOver(now)
    if (this.movesByPress) return this.press(direction, now, isWhole)
    if (this.pilots[player]) return this.startIfAllAreReady(now)
    if (toward !== undefined && toward < this.run.game.grid.length) this.destination = { seat: player, cell: toward }
    else if (this.destination?.seat === player) this.destination = undefined

    const queue = this.queues[player]
    const isRescue = this.inGrace && !isFatal(this.run.game, direction)
    if (this.phase === 'playing' && !isRescue) {
      if (!this.inGrace && queue.offer(direction)) this.emit({ type: 'turned', player, direction })
    } else if (!queue.isBackward(direction) || isVersus(this.run.game)) {
      // In a match any of a player's keys says that they are ready. One that points into the neck stands for straight on.
      const way = queue.isBackward(direction) ? queue.next : direction
      queue.replace(way)
      this.emit({ type: 'turned', player, direction: way })
      this.awaited.delete(player)
      // The other players need the countdown to find their snakes.
      if (this.phase === 'paused' && isVersus(this.run.game)) this.togglePause(now)
      else if (this.awaited.size === 0) this.step(now, now)
    }
  }

  /** `by` counts quarters clockwise, from the way that the snake will be going once its queued turns are made. */
  turn(player: number, by: number, now: number, manner?: Manner): void {
    if (!(player in this.queues)) return
    this.finishSlide(now)
    const { intent } = this.queues[player]
    const direction = turnedBy(intent, by)
    // Classic's snake begins looking aside, so there one of the two turns is into its neck.
    const isStuck = this.phase === 'ready' && isIntoNeck(this.run.game.snakes[player], direction)
    this.steer(player, isStuck ? intent : direction, now, manner)
  }

  /** Takes the next step for a key that is held where one press is one step, at most once per `PRESS_MS` however fast the key repeats. */
  walkOn(held: Direction, now: number): void {
    const isDue = this.movesByPress && this.phase === 'paused' && now - this.steppedAt >= PRESS_MS
    const way = isDue && wayToWalkOn(this.run.game, held)
    if (way) this.press(way, now, true)
  }

  /** In an expedition, takes a member of the offer. The next room then waits for its first direction, unless the autopilot is on. */
  choose(index: number, now: number): void {
    const { game } = this.run
    if (!canChoose(game, index)) return
    chooseInRun(this.run, index).forEach(this.emit)
    this.queues = [new TurnQueue(game.snakes[0])]
    this.stop('ready')
    if (!this.autopilot) this.awaited.add(0)
    else if (!hasOffer(this.run.game)) this.setOff(now + this.stepMs)
  }

  pause(): void {
    if (this.deadline === undefined) return
    if (awaitsRetry(this.run.game)) this.choose(0, 0)
    this.stop(this.phase === 'ready' ? 'ready' : 'paused')
    for (const queue of this.queues) queue.clear()
  }

  togglePause(now: number): void {
    if (this.movesByPress || hasOffer(this.run.game)) return
    if (this.deadline !== undefined) return this.pause()
    if (this.phase !== 'paused') return this.startIfAllAreReady(now)
    this.phase = 'playing'
    this.countDown(now)
  }

  /** Starts a countdown, after which the game moves by itself unless a direction starts it sooner. */
  countDown(now: number): void {
    if (this.movesByPress) return
    this.resuming = true
    this.deadline = now + RESUME_WAIT_MS
  }

  /** Switching it off pauses, so that the player is not thrown into a moving game. */
  toggleAutopilot(now: number): void {
    const { game, recording } = this.run
    if (this.autopilot) {
      this.takeOver(now)
      return this.pause()
    }
    recording.assist = 'autopilot'
    this.pilots[0] = this.autopilot = new Autopilot(game)
    this.queues[0].clear()
    this.destination = undefined
    this.awaited.clear()
    if (hasOffer(this.run.game)) return
    this.setOff(now)
    this.tick(now)
  }

  toggleFastForward(): void {
    if (this.autopilot) this.autopilot.isFast = !this.autopilot.isFast
  }

  /** Starts the game if no person is awaited, as in a round of bots alone. */
  startIfAllAreReady(now: number): void {
    if (this.phase === 'ready' && this.awaited.size === 0 && !hasOffer(this.run.game)) this.step(now, now)
  }

  tick(now: number): void {
    if (this.deadline === undefined || now < this.deadline) return
    if (awaitsRetry(this.run.game)) return this.choose(0, now)
    if (this.movesByPress) return this.slideOn(now)
    // A long plan is made a piece at a time, with the step due all the while.
    if (this.autopilot?.think(sightOf(this.run.game)) === false) return
    const { level } = this.run.game
    const getsGrace =
      !this.inGrace && !isVersus(this.run.game) && !this.pilots[0] && isFatal(this.run.game, this.queues[0].next)
    if (!getsGrace) return this.step(this.deadline, now)
    this.inGrace = true
    this.deadline = now + Math.min(LONGEST_GRACE_MS, stepMsAt(level) / 2)
  }

  /** The game is paused between its steps. */
  private press(direction: Direction, now: number, isWhole = false): void {
    const { game } = this.run
    const cause = (this.pace === 'puzzle' ? refusalInPuzzle : refusalInWaiting)(game, direction)
    if (cause) {
      this.pause()
      const fall = fallAfter(game, direction, cause)
      return this.emit({ type: 'bumped', direction, cause, ...(fall && { fall }) })
    }
    if (this.pace === 'waiting') this.run.recording.waits = true
    this.queues[0].replace(direction)
    this.emit({ type: 'turned', player: 0, direction })
    this.step(now, now)
    this.pause()
    if (isWhole && this.pace === 'puzzle' && game.snakes[0].carried && !game.outcome) this.deadline = now + PRESS_MS
  }

  private slideOn(now: number): void {
    const [{ carried }] = this.run.game.snakes
    this.pause()
    if (carried && this.pace === 'puzzle') this.press(carried.way, now, true)
  }

  /** A key that is pressed during a slide is meant for its end. Arrows can lead round for ever, so there is a limit. */
  private finishSlide(now: number): void {
    const isSliding = () => this.pace === 'puzzle' && this.deadline !== undefined
    for (let left = this.run.game.grid.length; left > 0 && isSliding(); left--) this.slideOn(now)
  }

  private followDestination(): void {
    if (!this.destination) return
    const queue = this.queues[this.destination.seat]
    if (queue.intent !== this.run.game.snakes[this.destination.seat].facing) return
    const way = wayToward(this.run.game, this.destination)
    if (way) queue.offer(way)
    else this.destination = undefined
  }

  private setOff(firstStepAt: number): void {
    this.phase = 'playing'
    this.deadline = firstStepAt
  }

  private get stepMs(): number {
    const { game } = this.run
    if (this.movesByPress) return PRESS_MS
    return this.autopilot?.isFast ? fastStepMs(game) : stepMsAt(game.level)
  }

  private takeOver(now: number): void {
    const wasFast = this.autopilot?.isFast
    this.autopilot = this.pilots[0] = undefined
    if (wasFast && this.phase === 'playing') this.deadline = now + this.stepMs
  }

  /** Returns whether all of them have their direction. They think side by side, so none is left unasked. */
  private prepareLatePilots(): boolean {
    return this.latePilots.map((pilot) => pilot?.prepare() ?? true).every(Boolean)
  }

  private step(due: number, now: number): void {
    const { game } = this.run
    if (!this.prepareLatePilots()) return this.setOff(now + LATE_PILOT_MS)
    const directions = this.queues.map(
      (queue, seat) => (game.snakes[seat].alive && this.pilots[seat]?.choose(sightOf(game))) || queue.take(),
    )
    if (!this.movesByPress) this.stopMeter.noteStep(now, this.stepMs, this.phase === 'paused' || this.resuming)
    const rests = game.snakes.map(({ rest }) => rest)
    const events = advanceRun(this.run, directions)
    // Turns that were pressed before a snake was stopped, or turned round, were meant for another place.
    this.queues.forEach((queue, seat) => game.snakes[seat].rest > rests[seat] && queue.clear())
    this.followDestination()
    this.phase = 'playing'
    this.steppedAt = now
    this.awaited.clear()
    this.resuming = this.inGrace = false
    this.deadline = nextDeadline(due, now, this.stepMs)
    if (game.outcome) this.stop('over')
    else if (hasOffer(this.run.game)) this.stop('ready')
    else if (awaitsRetry(game) && !this.autopilot?.isFast) this.deadline = now + CRASH_MS
    this.prepareLatePilots()
    events.forEach(this.emit)
    if (game.outcome || !this.autopilot?.isStuck(game)) return
    this.toggleAutopilot(now)
    this.emit({ type: 'gaveUp' })
  }

  private stop(phase: Exclude<Phase, 'playing'>): void {
    this.phase = phase
    this.resuming = this.inGrace = false
    this.deadline = this.destination = undefined
  }
}
