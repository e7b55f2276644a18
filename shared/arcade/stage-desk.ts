import type { Handlers, StageCommand } from '../contract/commands'
import { isPuzzle } from '../rules/game'
import { whileWanted } from '../rules/job'
import { listOfStage } from '../stages/built-in'
import { findHint } from '../stages/hint'
import { stageAfter } from '../stages/open-stages'
import type { Keeper } from './keeper'
import type { Front } from './library'
import type { Outside } from './outside'
import type { Workshop } from './workshop'

/** The commands that open a stage, or help with one. */
export class StageDesk {
  constructor(
    private readonly keeper: Keeper,
    private readonly workshop: Workshop,
    private readonly front: Front,
    private readonly outside: Outside,
  ) {}

  readonly handlers: Handlers<StageCommand> = {
    playStage: ({ id }) => this.workshop.play(id),
    nextStage: () => {
      const { live, progress } = this.keeper
      const { trial } = live.occasionView
      if (!trial) return
      const next = stageAfter(trial.id, progress)
      if (next) this.workshop.play(next)
      else this.front.showPanel(listOfStage(trial.id))
    },
    hint: () => void this.hint(),
  }

  private async hint(): Promise<void> {
    const { live } = this.keeper
    const { game, recording } = live.run
    if (!isPuzzle(game) || live.isOver || live.hint || this.front.watched) return
    // Any move takes the place of this very object.
    const asked = (live.hint = { steps: game.steps, isSought: true })
    const isWanted = () => this.keeper.live === live && live.hint === asked
    const hint = await this.outside.work(whileWanted(findHint(live.run), isWanted), () => {})
    if (!hint || !isWanted()) return
    live.hint = hint
    if (hint.way) recording.assist = 'hint'
    this.outside.onChange()
  }
}
