import type { Handlers, PlayCommand } from '../contract/commands'
import type { Panel } from '../contract/panels'
import { dailySetup } from '../play/daily'
import type { GameLoop } from '../play/game-loop'
import { championOf, INTERMISSION_MS } from '../play/match'
import { ReplayPlayer } from '../play/replay-player'
import { changeRunLevel, startOver, startRun, type Run } from '../play/run'
import type { Timeline } from '../play/timeline'
import type { GameView, PlayEvent } from '../play/view'
import { changeSetup, type Setup } from '../rules/setup'
import { clampLevel } from '../rules/speed'
import { isValidSetup } from '../rules/valid-setup'
import { Attempt, type Occasion } from './attempt'

interface Outside {
  freshSeed(): number
  freshId(): string
  /** As YYYY-MM-DD. */
  today(): string
  /** Called once for each game that was played, when it is over or is left for another. */
  onEnd(game: Attempt): void
}

/** Owns the game and any replay in front of it, routes commands to whichever is in front, and makes the view. */
export class Arcade {
  live: Attempt
  replay?: ReplayPlayer
  private panel?: Panel
  /** Set between the rounds of a match. */
  private nextRoundAt?: number
  private readonly events: PlayEvent[] = []
  private readonly emit = (event: PlayEvent) => void this.events.push(event)

  /** @param setup The player's own choice, which the next plain game is made from. */
  constructor(
    public setup: Setup,
    private readonly outside: Outside,
  ) {
    this.live = new Attempt(outside.freshId(), startRun({ ...setup, seed: outside.freshSeed() }), {}, this.emit)
  }

  readonly handlers: Handlers<PlayCommand> = {
    steer: ({ player, direction }, now) => this.act(now, (front) => front.steer(player, direction, now)),
    togglePause: (_, now) => this.act(now, (front) => front.togglePause(now)),
    // Between rounds it lays out the next one, which then waits even if it is among bots alone.
    pause: () => (this.isBetweenRounds && !this.panel ? this.playAgain() : this.front.pause()),
    changeSpeed: ({ by }) => (this.replay ? this.replay.changeSpeed(by) : this.setLevel(clampLevel(this.level + by))),
    setLevel: ({ level }) => this.setLevel(level),
    newGame: ({ setup }) => this.newGame(setup),
    playAgain: (_, now) => (this.replay ? this.replay.playFrom(0, now) : this.playAgain()),
    playDaily: () => this.playDaily(),
    toggleAutopilot: (_, now) => {
      if (this.replay || this.live.match) return
      if (this.live.loop.phase === 'over') this.playAgain()
      this.act(now, () => this.live.loop.toggleAutopilot(now))
    },
    toggleFastForward: () => this.live.loop.toggleFastForward(),
    showPanel: ({ panel }) => {
      if (panel) this.front.pause()
      this.panel = panel
    },
    seek: ({ to }, now) => (to === 'ending' ? this.replay?.playEnding(now) : this.replay?.seek(to, now)),
    setReplaySpeed: ({ speed }) => {
      if (this.replay) this.replay.speed = speed
    },
    closeReplay: () => (this.replay = undefined),
  }

  /** When `tick` is next due, if anything is moving. */
  get deadline(): number | undefined {
    if (this.panel) return undefined
    return this.replay ? this.replay.deadline : (this.live.loop.deadline ?? this.nextRoundAt)
  }

  tick(now: number): void {
    if (!this.isBetweenRounds) return this.act(now, (front) => front.tick(now))
    this.playAgain()
    this.live.loop.startIfAllAreReady(now)
  }

  /** Leaves the present game for another. */
  begin(run: Run, occasion: Occasion = {}, id = this.outside.freshId()): void {
    this.end()
    this.live = new Attempt(id, run, occasion, this.emit)
    this.replay = this.panel = this.nextRoundAt = undefined
  }

  /** Lays out the next round of a match, unless those wins have decided it. */
  continueMatch(setup: Setup, wins: number[]): void {
    if (championOf(wins) === undefined) this.begin(startRun({ ...setup, seed: this.outside.freshSeed() }), { wins })
  }

  watch(timeline: Timeline): ReplayPlayer {
    this.live.loop.pause()
    this.panel = undefined
    return (this.replay = new ReplayPlayer(timeline, this.emit))
  }

  /** The present view. It carries each event once. */
  takeView(): GameView {
    const showing = this.replay?.view() ?? { ...this.live.view(), level: this.level }
    return { ...showing, panel: this.panel, events: this.events.splice(0) }
  }

  private get front(): GameLoop | ReplayPlayer {
    return this.replay ?? this.live.loop
  }

  private get isBetweenRounds(): boolean {
    return !this.replay && this.nextRoundAt !== undefined
  }

  /** Does something that may take a step, unless a panel is in the way. */
  private act(now: number, action: (front: GameLoop | ReplayPlayer) => void): void {
    const { live } = this
    if (!this.panel) action(this.front)
    if (live.loop.phase !== 'over') return
    if (!live.isDecided) this.nextRoundAt ??= now + INTERMISSION_MS
    this.end()
  }

  private end(): void {
    if (this.live.close()) this.outside.onEnd(this.live)
  }

  /** Once a game is over, the level on show and under the keys is that of the next one. */
  private get level(): number {
    const { loop, run, occasion } = this.live
    if (loop.phase !== 'over') return run.game.level
    return occasion.daily || occasion.ghost ? run.game.setup.level : this.setup.level
  }

  private setLevel(level: number): void {
    const { id, loop, run, occasion } = this.live
    if (this.replay || occasion.daily || (occasion.ghost && loop.phase === 'over')) return
    if (loop.phase === 'playing' || loop.phase === 'paused') return changeRunLevel(run, level)
    this.setup = { ...this.setup, level }
    if (loop.phase === 'ready') this.live = new Attempt(id, startOver(run.recording, level), occasion, this.emit)
  }

  private newGame(changes: Partial<Setup> = {}): void {
    const setup = changeSetup({ ...this.setup, seed: this.outside.freshSeed() }, changes)
    if (!isValidSetup(setup)) return
    this.setup = setup
    this.begin(startRun(setup))
  }

  private playDaily(): void {
    const daily = this.outside.today()
    this.begin(startRun(dailySetup(daily)), { daily })
  }

  /** Like a new game, except that a daily game or a race is tried again, and between rounds the match goes on. */
  private playAgain(): void {
    const { run, occasion, match } = this.live
    if (match && this.isBetweenRounds) this.continueMatch({ ...run.game.setup, level: this.level }, match.wins)
    else if (occasion.daily) this.playDaily()
    else if (occasion.ghost) this.begin(startOver(run.recording), { ghost: occasion.ghost })
    else this.newGame()
  }
}
