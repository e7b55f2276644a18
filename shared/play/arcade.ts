import type { Handlers, PlayCommand } from '../commands'
import type { Panel } from '../panels'
import { isValidSetup, type Setup } from '../rules/setup'
import { clampLevel } from '../rules/speed'
import { Play, type PlayEvent } from './play'
import { changeRunLevel, startRun } from './run'
import { viewBoard, type GameView } from './view'

/** Owns the game in front, routes commands to it, and makes its view. */
export class Arcade {
  private play: Play
  private panel?: Panel
  private events: PlayEvent[] = []

  /** @param setup What the next game is made from. */
  constructor(
    public setup: Setup,
    private readonly freshSeed: () => number,
  ) {
    this.play = this.begin({ ...setup, seed: freshSeed() })
  }

  /** When `tick` is next due, if anything is moving. */
  get deadline(): number | undefined {
    return this.play.deadline
  }

  tick(now: number): void {
    this.play.tick(now)
  }

  readonly handlers: Handlers<PlayCommand> = {
    steer: ({ player, direction }, now) => this.uncovered?.steer(player, direction, now),
    togglePause: (_, now) => this.uncovered?.togglePause(now),
    pause: () => this.play.pause(),
    changeSpeed: ({ by }) => this.setLevel(clampLevel(this.level + by)),
    setLevel: ({ level }) => this.setLevel(level),
    newGame: ({ setup }) => this.newGame(setup),
    showPanel: ({ panel }) => {
      if (panel) this.play.pause()
      this.panel = panel
    },
  }

  /** The present view. It carries each event once. */
  takeView(): GameView {
    const { play } = this
    const board = viewBoard(play.run.game, (player) => play.gazeOf(player))
    return {
      ...board,
      level: this.level,
      phase: play.phase,
      resuming: play.resuming,
      panel: this.panel,
      events: this.events.splice(0),
    }
  }

  /** The game in front, unless a panel covers it. */
  private get uncovered(): Play | undefined {
    return this.panel ? undefined : this.play
  }

  /** Once a game is over, the level on show and under the keys is that of the next one. */
  private get level(): number {
    return this.play.phase === 'over' ? this.setup.level : this.play.run.game.level
  }

  private setLevel(level: number): void {
    const { phase, run } = this.play
    if (phase === 'playing' || phase === 'paused') return changeRunLevel(run, level)
    this.setup = { ...this.setup, level }
    if (phase === 'ready') this.play = this.begin({ ...run.game.setup, level })
  }

  private newGame(changes: Partial<Setup> = {}): void {
    const setup = { ...this.setup, seed: this.freshSeed(), ...changes }
    if (!isValidSetup(setup)) return
    this.setup = setup
    this.panel = undefined
    this.play = this.begin(setup)
  }

  private begin(setup: Setup): Play {
    return new Play(startRun(setup), (event) => this.events.push(event))
  }
}
