import type { Handlers, PostCommand } from '../contract/commands'
import { isChallenge } from '../contract/view'
import { serialise } from '../formats/format'
import { MOST_PROOF_STEPS } from '../formats/limits'
import { isRefusal, type Refusal } from '../formats/replay'
import { HANDED_FORMAT, readHanded, recordingOfProof, type Handed, type SharedStage } from '../formats/sharing'
import { lengthOf, type Recording } from '../play/recording'
import { playThrough, Timeline } from '../play/timeline'
import { isPuzzle } from '../rules/game'
import type { Job } from '../rules/job'
import { itemsDrawn, MOST_ITEMS } from '../rules/stages/marks'
import { beatsProof, canBeShared } from '../stages/collection'
import { currentBest } from '../stages/progress'
import { dailyResultLine } from '../wording/daily'
import type { Keeper } from './keeper'
import type { Front, Library } from './library'
import { openRace } from './occasions'
import type { Outside } from './outside'
import type { Workshop } from './workshop'

/** Sends and receives stages, finished games as challenges, and the day's result. */
export class PostOffice {
  constructor(
    private readonly keeper: Keeper,
    private readonly library: Library,
    private readonly workshop: Workshop,
    private readonly front: Front,
    private readonly outside: Outside,
  ) {}

  readonly handlers: Handlers<PostCommand> = {
    copyCode: ({ id }) => void this.copyCode(id),
    openCode: ({ text }) => this.openCode(text),
    copyResult: ({ date }) => void this.copyResult(date),
    pasteCode: () => void this.outside.readClipboard().then((text) => this.openCode(text)),
    openDropped: ({ name, content }) => void this.openFile(name, content),
    meetAuthor: ({ id }) => this.meetAuthor(id),
  }

  /** A replay is watched, and a stage is laid out. */
  openFile(file: string, content: string | Refusal | Promise<string | Refusal>): Promise<void> {
    return this.library.load(content, readHanded, {
      use: ({ run, isStage }) => (isStage ? this.workshop.receive(run) : this.front.watch(new Timeline(run), 'start')),
      refused: (refusal) => ({ type: 'replayRefused', file, refusal }),
    })
  }

  /** The stage with the player's winning run, or its author's if the player has not beaten that. If there is none, the player is told. */
  async parcelOf(id: string): Promise<SharedStage | undefined> {
    const { keeper, workshop, outside } = this
    const [stage, proof] = [workshop.stageWith(id), workshop.find(id)?.proof]
    if (!stage) return void outside.tell({ type: 'noSuchStage' })
    const best = canBeShared({ id, stage }, keeper.progress) ? currentBest(keeper.progress, id, stage) : undefined
    const own = best && (await outside.readTry(best.id))
    if (proof) {
      const mayBeat = own && !isRefusal(own) && lengthOf(own) <= proof[0].length
      const run = mayBeat && (await outside.work(playThrough(own), () => {}))
      return { stage, proof: run && !isRefusal(run) && beatsProof(run, proof) ? run.recording.moves : proof }
    }
    if (!own) return void outside.tell({ type: 'needsClear' })
    if (isRefusal(own)) return void outside.tell({ type: 'tryLost', refusal: own })
    const isPastLimits = lengthOf(own) > MOST_PROOF_STEPS || itemsDrawn(stage.rows) > MOST_ITEMS
    return isPastLimits ? void outside.tell({ type: 'tooLargeToShare' }) : { stage, proof: own.moves }
  }

  /** Without an id: the stage that is being edited, that a list shows or that is being played, or else the game on show. */
  private async copyCode(chosen?: string): Promise<void> {
    const { keeper, workshop, front, outside } = this
    front.pause()
    const inPanel = (front.panel === 'workshop' && workshop.editing?.id) || front.chosenStage
    const id = chosen ?? (front.panel ? inPanel : front.watched ? undefined : keeper.live.occasionView.trial?.id)
    const parcel = id ? await this.parcelOf(id) : this.challenge()
    if (!parcel) return
    const code = outside.toCode(serialise(HANDED_FORMAT, parcel))
    if (code) await outside.writeClipboard(code)
    outside.tell({ type: code ? 'codeCopied' : 'tooLargeToShare' })
  }

  private async copyResult(date: string): Promise<void> {
    const { outside } = this
    const line = dailyResultLine(date, this.keeper.records.days, outside.today(), outside.messages())
    if (!line) return
    await outside.writeClipboard(line)
    outside.tell({ type: 'resultCopied' })
  }

  private challenge(): Recording | undefined {
    const game = this.front.panel ? undefined : this.library.onShow
    if (game && isChallenge(game.ending)) return game.recording
    return void this.outside.tell({ type: 'nothingToShare' })
  }

  private openCode(text: string): void {
    const { keeper, front } = this
    function* read(file: string): Job<Handed | Refusal> {
      const handed = yield* readHanded(file)
      return isRefusal(handed) || handed.isStage || isChallenge(handed.run.game) ? handed : { flaw: 'invalid' }
    }
    void this.library.load(this.outside.fromCode(text), read, {
      use: ({ run, isStage }) => {
        if (isStage) return this.workshop.receive(run)
        keeper.begin(openRace(new Timeline(run), keeper.lobby))
        front.showGame()
      },
      refused: (refusal) => ({ type: 'codeRefused', refusal }),
    })
  }

  /** Races the author's ghost, or shows a puzzle's solution. */
  private meetAuthor(id: string): void {
    const { stage, proof } = this.workshop.find(id) ?? {}
    if (!stage || !proof) return
    void this.library.load(recordingOfProof({ stage, proof }), playThrough, {
      use: (run) =>
        isPuzzle(run.game) ? this.front.watch(new Timeline(run), 'start') : this.workshop.play(id, new Timeline(run)),
      refused: (refusal) => ({ type: 'tryLost', refusal }),
    })
  }
}
