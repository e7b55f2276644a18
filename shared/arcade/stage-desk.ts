import type { Handlers, StageCommand } from '../contract/commands'
import { cutRecording } from '../play/recording'
import { isPuzzle } from '../rules/game'
import { listOfStage } from '../stages/built-in'
import { hintToward } from '../stages/hint'
import { stageAfter } from '../stages/open-stages'
import { editionOf } from '../stages/progress'
import type { Keeper } from './keeper'
import type { Front } from './library'
import type { Outside } from './outside'
import type { Searcher } from './searcher'
import type { Workshop } from './workshop'

/** The commands that open a stage, or help with one. */
export class StageDesk {
  /** The solution that the last hint led along. While the player keeps to it, no search is needed. */
  private lead?: { edition: string; solution: string; isAuthors?: true }

  constructor(
    private readonly keeper: Keeper,
    private readonly workshop: Workshop,
    private readonly searcher: Searcher,
    private readonly front: Front,
    private readonly outside: Outside,
  ) {}

  readonly handlers: Handlers<StageCommand> = {
    playStage: ({ id }) => this.workshop.play(id),
    chooseStage: ({ id }) => (this.front.chosenStage = id),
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
    const { keeper, front } = this
    const { live } = keeper
    const { game, recording } = live.run
    if (!isPuzzle(game) || live.isOver || live.hint || front.watched || front.panel) return
    front.showGame()
    const [edition, [moves]] = [editionOf(game.stage!), recording.moves]
    if (this.lead?.edition !== edition || !this.lead.solution.startsWith(moves)) {
      // If the player moves during the search, `hint` is replaced and the result is dropped.
      const asked = (live.hint = { steps: game.steps, isSought: true })
      const isWanted = () => keeper.live === live && live.hint === asked && front.isGameOnShow
      const found = await this.searcher.run(cutRecording(recording), isWanted)
      if (!found) {
        if (live.hint === asked) live.hint = undefined
        return this.outside.onChange()
      }
      const proof = found.gaveUp && this.workshop.find(live.occasionView.trial?.id)?.proof?.[0]
      const solution = found.solution ?? proof
      this.lead = solution ? { edition, solution, isAuthors: found.gaveUp } : undefined
    }
    const { lead } = this
    live.hint = lead ? { ...hintToward(lead.solution, moves), isAuthors: lead.isAuthors } : { steps: game.steps }
    if (lead) recording.assist = 'hint'
    this.outside.onChange()
  }
}
