import type { Handlers, StageCommand } from '../contract/commands'
import { cutRecording } from '../play/recording'
import { isPuzzle } from '../rules/game'
import { listOfStage } from '../stages/built-in'
import { hintToward } from '../stages/hint'
import { stageAfter } from '../stages/open-stages'
import { editionOf } from '../stages/progress'
import type { Session } from './session'
import type { Front } from './recording-loader'
import type { Platform } from './platform'
import type { Searcher } from './searcher'
import type { Workshop } from './workshop'

/** The commands that open a stage, or help with one. */
export class StageCommands {
  /** The solution that the last hint led along. While the player keeps to it, no search is needed. */
  private lead?: { edition: string; solution: string; isAuthors?: true }

  constructor(
    private readonly session: Session,
    private readonly workshop: Workshop,
    private readonly searcher: Searcher,
    private readonly front: Front,
    private readonly platform: Platform,
  ) {}

  readonly handlers: Handlers<StageCommand> = {
    playStage: ({ id }) => this.workshop.play(id),
    chooseStage: ({ id }) => (this.front.chosenStage = id),
    nextStage: () => {
      const { current, progress } = this.session
      const { trial } = current.occasionView
      if (!trial) return
      const next = stageAfter(trial.id, progress)
      if (next) this.workshop.play(next)
      else this.front.showPanel(listOfStage(trial.id))
    },
    hint: () => void this.hint(),
  }

  private async hint(): Promise<void> {
    const { session, front } = this
    const { current } = session
    const { game, recording } = current.run
    if (!isPuzzle(game) || current.isOver || current.hint || front.watched || front.panel) return
    front.showGame()
    const [edition, [moves]] = [editionOf(game.stage!), recording.moves]
    if (this.lead?.edition !== edition || !this.lead.solution.startsWith(moves)) {
      // If the player moves during the search, `hint` is replaced and the result is dropped.
      const asked = (current.hint = { steps: game.steps, isSought: true })
      const isWanted = () => session.current === current && current.hint === asked && front.isGameOnShow
      const found = await this.searcher.run(cutRecording(recording), isWanted)
      if (!found) {
        if (current.hint === asked) current.hint = undefined
        return this.platform.onChange()
      }
      const proof = found.gaveUp && this.workshop.find(current.occasionView.trial?.id)?.proof?.[0]
      const solution = found.solution ?? proof
      this.lead = solution ? { edition, solution, isAuthors: found.gaveUp } : undefined
    }
    const { lead } = this
    current.hint = lead ? { ...hintToward(lead.solution, moves), isAuthors: lead.isAuthors } : { steps: game.steps }
    if (lead) recording.assist = 'hint'
    this.platform.onChange()
  }
}
