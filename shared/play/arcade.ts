import type { Handlers, PlayCommand } from '../commands'
import type { Panel } from '../panels'
import { changeSetup, type Setup } from '../rules/setup'
import { isValidSetup } from '../rules/valid-setup'
import { clampLevel } from '../rules/speed'
import { dailySetup } from './daily'
import { LiveGame, type Occasion } from './live-game'
import { championOf, INTERMISSION_MS } from './match'
import type { Play } from './play'
import type { Playback } from './playback'
import { changeRunLevel, startOver, startRun, type Run } from './run'
import type { GameView, PlayEvent } from './view'
import { Viewer } from './viewer'

interface Outside {
  freshSeed(): number
  freshId(): string
  /** As YYYY-MM-DD. */
  today(): string
  /** Called once for each game that was played, when it is over or is left for another. */
  onEnd(game: LiveGame): void
}

/** Owns the game and any replay in front of it, routes commands to whichever is in front, and makes the view. */
export class Arcade {
  live: LiveGame
  viewer?: Viewer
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
    this.live = new LiveGame(outside.freshId(), startRun({ ...setup, seed: outside.freshSeed() }), {}, this.emit)
  }

  readonly handlers: Handlers<PlayCommand> = {
    steer: ({ player, direction }, now) => this.act(now, (front) => front.steer(player, direction, now)),
    togglePause: (_, now) => this.act(now, (front) => front.togglePause(now)),
    // Between rounds it lays out the next one, which then waits even if it is among bots alone.
    pause: () => (this.isBetweenRounds && !this.panel ? this.playAgain() : this.front.pause()),
    changeSpeed: ({ by }) => (this.viewer ? this.viewer.changeSpeed(by) : this.setLevel(clampLevel(this.level + by))),
    setLevel: ({ level }) => this.setLevel(level),
    newGame: ({ setup }) => this.newGame(setup),
    playAgain: (_, now) => (this.viewer ? this.viewer.playFrom(0, now) : this.playAgain()),
    playDaily: () => this.playDaily(),
    toggleAutopilot: (_, now) => {
      if (this.viewer || this.live.match) return
      if (this.live.play.phase === 'over') this.playAgain()
      this.act(now, () => this.live.play.toggleAutopilot(now))
    },
    toggleFastForward: () => this.live.play.toggleFastForward(),
    showPanel: ({ panel }) => {
      if (panel) this.front.pause()
      this.panel = panel
    },
    seek: ({ to }, now) => (to === 'ending' ? this.viewer?.playEnding(now) : this.viewer?.seek(to, now)),
    setReplaySpeed: ({ speed }) => {
      if (this.viewer) this.viewer.speed = speed
    },
    closeReplay: () => (this.viewer = undefined),
  }

  /** When `tick` is next due, if anything is moving. */
  get deadline(): number | undefined {
    if (this.panel) return undefined
    return this.viewer ? this.viewer.deadline : (this.live.play.deadline ?? this.nextRoundAt)
  }

  tick(now: number): void {
    if (!this.isBetweenRounds) return this.act(now, (front) => front.tick(now))
    this.playAgain()
    this.live.play.startIfAllAreReady(now)
  }

  /** Leaves the present game for another. */
  begin(run: Run, occasion: Occasion = {}, id = this.outside.freshId()): void {
    this.end()
    this.live = new LiveGame(id, run, occasion, this.emit)
    this.viewer = this.panel = this.nextRoundAt = undefined
  }

  /** Lays out the next round of a match, unless those wins have decided it. */
  continueMatch(setup: Setup, wins: number[]): void {
    if (championOf(wins) === undefined) this.begin(startRun({ ...setup, seed: this.outside.freshSeed() }), { wins })
  }

  watch(playback: Playback): Viewer {
    this.live.play.pause()
    this.panel = undefined
    return (this.viewer = new Viewer(playback, this.emit))
  }

  /** The present view. It carries each event once. */
  takeView(): GameView {
    const showing = this.viewer?.view() ?? { ...this.live.view(), level: this.level }
    return { ...showing, panel: this.panel, events: this.events.splice(0) }
  }

  private get front(): Play | Viewer {
    return this.viewer ?? this.live.play
  }

  private get isBetweenRounds(): boolean {
    return !this.viewer && this.nextRoundAt !== undefined
  }

  /** Does something that may take a step, unless a panel is in the way. */
  private act(now: number, action: (front: Play | Viewer) => void): void {
    const { live } = this
    if (!this.panel) action(this.front)
    if (live.play.phase !== 'over') return
    if (!live.isDecided) this.nextRoundAt ??= now + INTERMISSION_MS
    this.end()
  }

  private end(): void {
    if (this.live.close()) this.outside.onEnd(this.live)
  }

  /** Once a game is over, the level on show and under the keys is that of the next one. */
  private get level(): number {
    const { play, run, occasion } = this.live
    if (play.phase !== 'over') return run.game.level
    return occasion.daily || occasion.ghost ? run.game.setup.level : this.setup.level
  }

  private setLevel(level: number): void {
    const { id, play, run, occasion } = this.live
    if (this.viewer || occasion.daily || (occasion.ghost && play.phase === 'over')) return
    if (play.phase === 'playing' || play.phase === 'paused') return changeRunLevel(run, level)
    this.setup = { ...this.setup, level }
    if (play.phase === 'ready') this.live = new LiveGame(id, startOver(run.recording, level), occasion, this.emit)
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
