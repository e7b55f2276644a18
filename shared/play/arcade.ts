import type { Command } from '../commands'
import { isValidSetup, type Setup } from '../rules/setup'
import { clampLevel } from '../rules/speed'
import { Play, type PlayEvent } from './play'
import { changeRunLevel, startRun } from './run'
import { viewBoard, type GameView } from './view'

/** Owns the game in front, routes commands to it, and makes its view. */
export class Arcade {
  private play: Play
  private events: PlayEvent[] = []

  /** @param setup What the next game is made from. */
  constructor(
    private setup: Setup,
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

  execute(command: Command, now: number): void {
    switch (command.type) {
      case 'steer':
        return this.play.steer(command.player, command.direction, now)
      case 'togglePause':
        return this.play.togglePause(now)
      case 'pause':
        return this.play.pause()
      case 'changeSpeed':
        return this.setLevel(clampLevel(this.level + command.by))
      case 'setLevel':
        return this.setLevel(command.level)
      case 'newGame':
        return this.newGame(command.setup)
    }
  }

  /** The present view. It carries each event once. */
  takeView(): GameView {
    const { play } = this
    const board = viewBoard(play.run.game, (player) => play.gazeOf(player))
    return { ...board, level: this.level, phase: play.phase, resuming: play.resuming, events: this.events.splice(0) }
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
    this.play = this.begin(setup)
  }

  private begin(setup: Setup): Play {
    return new Play(startRun(setup), (event) => this.events.push(event))
  }
}
