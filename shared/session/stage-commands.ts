import type { Handlers, StageCommand } from '../contract/commands'
import { cutRecording } from '../play/recording'
import { listOfStage } from '../stages/built-in'
import { orderOf } from '../stages/endless/grades'
import { hintToward } from '../stages/hint'
import { stageAfter } from '../stages/open-stages'
import { editionOf } from '../stages/progress'
import { cutsceneAfter, isDue } from '../stages/story'
import type { EndlessPuzzles } from './endless-puzzles'
import type { Platform } from './platform'
import type { Navigation } from './screen'
import type { Searcher } from './searcher'
import type { Session } from './session'
import type { StageOpener } from './stage-opener'
import type { Workshop } from './workshop'

/** The commands that open a stage, or help with one. */
export class StageCommands {
  /** The solution that the last hint led along. While the player keeps to it, no search is needed. */
  private lead?: { edition: string; solution: string; isAuthors?: true }

  constructor(
    private readonly session: Session,
    private readonly opener: StageOpener,
    private readonly workshop: Workshop,
    private readonly endless: EndlessPuzzles,
    private readonly searcher: Searcher,
    private readonly navigation: Navigation,
    private readonly platform: Platform,
  ) {}

  readonly handlers: Handlers<StageCommand> = {
    playStage: ({ id }) => this.workshop.play(id),
    playPuzzle: ({ grade, seed }) => this.endless.play(grade, seed),
    playDailyPuzzle: ({ date }) => this.endless.playDaily(date),
    chooseStage: ({ id }) => this.opener.choose(id),
    nextStage: () => this.goOn(),
    finishCutscene: ({ cutscene }) => {
      const { story, progress } = this.session.player
      if (isDue(cutscene, story, progress)) this.session.update({ story: { ...story, [cutscene]: 'seen' } })
    },
    hint: () => void this.hint(),
  }

  private goOn(): void {
    const { current, player } = this.session
    const { trial } = current.details
    if (!trial) return
    const order = orderOf(trial.id)
    if (order) return order.date ? this.navigation.showPanel(trial.list) : this.endless.playNext(order.grade)
    const cutscene = cutsceneAfter(trial.id)
    // With the map already open, a program that asks again gets its stage.
    const showsCutscene =
      cutscene && isDue(cutscene, player.story, player.progress) && this.navigation.panel !== 'journey'
    const next = showsCutscene ? undefined : stageAfter(trial.id, player.progress)
    if (next) this.workshop.play(next)
    else this.navigation.showPanel(listOfStage(trial.id))
  }

  private async hint(): Promise<void> {
    const { session, navigation } = this
    const { current } = session
    const { game, recording } = current.run
    if (!current.controls.allowsHint || current.isOver || current.hint || navigation.watched || navigation.panel) return
    navigation.showGame()
    const [edition, [moves]] = [editionOf(game.stage!), recording.moves]
    if (this.lead?.edition !== edition || !this.lead.solution.startsWith(moves)) {
      // If the player moves during the search, `hint` is replaced and the result is dropped.
      const asked = { steps: game.steps, isSought: true }
      current.showHint(asked)
      const isWanted = () => session.current === current && current.hint === asked && navigation.isGameOnShow
      const found = await this.searcher.run('solve', cutRecording(recording), isWanted, { gaveUp: true })
      if (!found) {
        if (current.hint === asked) current.showHint(undefined)
        return this.platform.onChange()
      }
      const proof = found.gaveUp && this.workshop.find(current.details.trial?.id)?.proof?.[0]
      const solution = found.solution ?? proof
      this.lead = solution ? { edition, solution, isAuthors: found.gaveUp } : undefined
    }
    const { lead } = this
    current.showHint(lead ? { ...hintToward(lead.solution, moves), isAuthors: lead.isAuthors } : { steps: game.steps })
    if (lead) current.markAssisted('hint')
    this.platform.onChange()
  }
}
