import type { LatePilot } from '../pilots/pilot'
import type { Direction } from '../rules/board'
import { hasComebacks } from '../rules/contests'
import type { Game } from '../rules/game'
import { hungerLimitOf } from './game-state'
import { wayFor } from './play'
import type { Sandbox } from './sandbox'
import { ScriptPilot } from './script-pilot'

export type Trouble = 'botMissing' | 'botStopped' | 'botStarved'

/** A player's bot in a game that runs by the clock. After any trouble, its snake goes straight on. */
export class SeatedBot implements LatePilot {
  private running?: { sandbox: Sandbox; script: ScriptPilot }
  private hasStopped = false
  private asked?: { steps: number; isAnswered: boolean; move?: Direction }

  /** Nothing is called, and no thread is started, until the first move is asked for. */
  constructor(
    private readonly game: Game,
    private readonly seat: number,
    private readonly needs: { source(): string | undefined; createSandbox(): Sandbox; tell(trouble: Trouble): void },
  ) {}

  prepare(): boolean {
    const { game, seat } = this
    const { alive } = game.snakes[seat]
    const isComingBack = !alive && !game.outcome && hasComebacks(game.setup)
    if (this.hasStopped || isComingBack) return true
    if (game.outcome || !alive) this.end()
    else if (game.snakes[seat].idle >= hungerLimitOf(game)) this.giveUp('botStarved')
    else if (this.asked?.steps !== game.steps) void this.ask()
    return this.isReady
  }

  choose(): Direction {
    return wayFor(this.game, this.seat, this.hasStopped ? undefined : this.asked?.move)
  }

  stop(): void {
    this.hasStopped = true
    this.running?.sandbox.stop()
    this.running = undefined
  }

  private get isReady(): boolean {
    return this.hasStopped || this.asked!.isAnswered
  }

  private async ask(): Promise<void> {
    const { game, seat, needs } = this
    if (!this.running) {
      const source = needs.source()
      if (source === undefined) return this.giveUp('botMissing')
      const sandbox = needs.createSandbox()
      this.running = { sandbox, script: new ScriptPilot(sandbox, source, seat) }
    }
    const { steps } = game
    this.asked = { steps, isAnswered: false }
    const { move, fault } = await this.running.script.turnIn(game)
    this.asked = { steps, isAnswered: true, move }
    if (fault) this.giveUp('botStopped')
  }

  private end(): void {
    this.hasStopped = true
    void this.running?.script.end(this.game).then(() => this.stop())
  }

  private giveUp(trouble: Trouble): void {
    this.stop()
    this.needs.tell(trouble)
  }
}
