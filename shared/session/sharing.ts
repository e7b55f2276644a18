import type { Handlers, SharingCommand } from '../contract/commands'
import { isChallenge } from '../contract/view'
import { isBotFile, type SharedBot } from '../formats/bot'
import { serialise } from '../formats/format'
import { isBackup, MOST_PROOF_STEPS } from '../formats/limits'
import { isRefusal, type Refusal } from '../formats/replay'
import { SNAKE_FILE_FORMAT, readImported, recordingOfProof, type Imported, type SharedStage } from '../formats/sharing'
import { canBeRaced } from '../modes'
import { prepareExpedition } from '../modes/expedition'
import { prepareRace } from '../modes/race'
import { cutRecording, lengthOf, type Recording } from '../play/recording'
import { playThrough, Timeline } from '../play/timeline'
import type { Job } from '../rules/job'
import { itemsDrawn, MOST_ITEMS } from '../rules/stage-format/marks'
import { beatsProof, canBeShared } from '../stages/collection'
import { currentBest } from '../stages/progress'
import { dailyResultLine } from '../wording/daily'
import { puzzleResultLine } from '../wording/puzzles'
import type { Lab } from './lab'
import type { Platform } from './platform'
import type { RecordingLoader } from './recording-loader'
import type { Navigation } from './screen'
import type { Session } from './session'
import type { Workshop } from './workshop'

/** Sends and receives stages, bots, finished games as challenges, and the day's result. */
export class Sharing {
  constructor(
    private readonly session: Session,
    private readonly loader: RecordingLoader,
    private readonly workshop: Workshop,
    private readonly lab: Lab,
    private readonly navigation: Navigation,
    private readonly platform: Platform,
  ) {}

  readonly handlers: Handlers<SharingCommand> = {
    copyCode: ({ id }) =>
      void (!id && this.navigation.panel === 'lab' ? this.copyBotCode(this.lab.openId) : this.copyCode(id)),
    copyBotCode: ({ id }) => void this.copyBotCode(id),
    openCode: ({ text }) => this.openCode(text),
    copyResult: ({ date, ofPuzzle }) => void this.copyResult(date, ofPuzzle),
    pasteCode: () => void this.platform.readClipboard().then((text) => this.openCode(text)),
    openDropped: ({ name, content }) =>
      isBotFile(name) ? this.lab.openFile(name, content) : void this.openFile(name, content),
    meetAuthor: ({ id }) => this.meetAuthor(id),
  }

  /** A replay is watched, a stage is laid out, a bot is shown in the Lab, and a backup becomes a further player. */
  openFile(file: string, content: string | Refusal | Promise<string | Refusal>): Promise<void> {
    function* read(text: string): Job<Imported | SharedBot | { backup: string } | Refusal> {
      return isBackup(text) ? { backup: text } : yield* readImported(text)
    }
    return this.loader.load(content, read, {
      use: (handed) => {
        if ('backup' in handed) this.platform.openBackup(file, handed.backup)
        else if ('bot' in handed) this.lab.receive(handed)
        else if (handed.isStage) this.workshop.receive(handed.run)
        else this.navigation.watch(new Timeline(handed.run), 'start')
      },
      refused: (refusal) => ({ type: 'replayRefused', file, refusal }),
    })
  }

  /** The stage with the player's winning run, or its author's if the player has not beaten that. If there is none, the player is told. */
  async sharedStageOf(id: string): Promise<SharedStage | undefined> {
    const { session, workshop, platform } = this
    const [stage, proof] = [workshop.stageWith(id), workshop.find(id)?.proof]
    if (!stage) return void platform.tell({ type: 'noSuchStage' })
    const best = canBeShared({ id, stage }, session.player.progress)
      ? currentBest(session.player.progress, id, stage)
      : undefined
    const own = best && (await platform.readTry(best.id))
    if (proof) {
      const mayBeat = own && !isRefusal(own) && lengthOf(own) <= proof[0].length
      const run = mayBeat && (await platform.work(playThrough(own), () => {}))
      return { stage, proof: run && !isRefusal(run) && beatsProof(run, proof) ? run.recording.moves : proof }
    }
    if (!own) return void platform.tell({ type: 'needsClear' })
    if (isRefusal(own)) return void platform.tell({ type: 'tryLost', refusal: own })
    const isPastLimits = lengthOf(own) > MOST_PROOF_STEPS || itemsDrawn(stage.rows) > MOST_ITEMS
    return isPastLimits ? void platform.tell({ type: 'tooLargeToShare' }) : { stage, proof: own.moves }
  }

  /** Without an id: the stage that is being edited, that a list shows or that is being played, or else the game on show. */
  private async copyCode(chosen?: string): Promise<void> {
    const { session, workshop, navigation } = this
    navigation.pause()
    const inPanel = (navigation.panel === 'workshop' && workshop.editing?.id) || workshop.chosenStage
    const id =
      chosen ?? (navigation.panel ? inPanel : navigation.watched ? undefined : session.current.details.trial?.id)
    const shared = id ? await this.sharedStageOf(id) : this.challenge()
    if (shared) await this.copy(shared, 'tooLargeToShare')
  }

  private async copyBotCode(id: string | undefined): Promise<void> {
    const bot = this.lab.find(id)
    if (bot) await this.copy({ bot: { name: bot.name, source: bot.source } }, 'botTooLargeToShare')
  }

  private async copy(
    shared: SharedStage | SharedBot | Recording,
    tooLarge: 'tooLargeToShare' | 'botTooLargeToShare',
  ): Promise<void> {
    const { platform } = this
    const code = platform.toCode(serialise(SNAKE_FILE_FORMAT, shared))
    if (code) await platform.writeClipboard(code)
    platform.tell({ type: code ? 'codeCopied' : tooLarge })
  }

  private async copyResult(date: string, ofPuzzle = false): Promise<void> {
    const { platform } = this
    const [{ records, progress }, today, t] = [this.session.player, platform.today(), platform.messages()]
    const line = ofPuzzle
      ? puzzleResultLine(date, progress, records.days, today, t)
      : dailyResultLine(date, records.days, today, t)
    if (!line) return
    await platform.writeClipboard(line)
    platform.tell({ type: 'resultCopied' })
  }

  /** A finished game, or an expedition's seed, which can be sent at any time. */
  private challenge(): Recording | undefined {
    const { navigation, session } = this
    const { recording } = navigation.watched ?? session.current.run
    if (recording.setup.expedition && !navigation.panel) return { ...cutRecording(recording, 0), assist: undefined }
    const game = navigation.panel ? undefined : this.loader.onShow
    if (game && isChallenge(game.ending)) return game.recording
    return void this.platform.tell({ type: 'nothingToShare' })
  }

  private openCode(text: string): void {
    const { session, navigation } = this
    function* read(file: string): Job<Imported | SharedBot | Refusal> {
      const handed = yield* readImported(file)
      if (isRefusal(handed) || 'bot' in handed) return handed
      const { game } = handed.run
      return handed.isStage || game.expedition || isChallenge(game) ? handed : { flaw: 'invalid' }
    }
    void this.loader.load(this.platform.fromCode(text), read, {
      use: (handed) => {
        if ('bot' in handed) return this.lab.receive(handed)
        const { run, isStage } = handed
        if (isStage) return this.workshop.receive(run)
        const { seed, expedition: rank } = run.recording.setup
        session.begin(
          rank
            ? prepareExpedition(session.context, { seed, rank })
            : prepareRace(new Timeline(run), this.platform.today()),
        )
        navigation.showGame()
      },
      refused: (refusal) => ({ type: 'codeRefused', refusal }),
    })
  }

  /** Races the author's ghost, or shows a puzzle's solution. */
  private meetAuthor(id: string): void {
    const { stage, proof } = this.workshop.find(id) ?? {}
    if (!stage || !proof) return
    void this.loader.load(recordingOfProof({ stage, proof }), playThrough, {
      use: (run) =>
        canBeRaced(run.game)
          ? this.workshop.play(id, new Timeline(run))
          : this.navigation.watch(new Timeline(run), 'start'),
      refused: (refusal) => ({ type: 'tryLost', refusal }),
    })
  }
}
