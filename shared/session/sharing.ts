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
import type { Run } from '../play/run'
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
import type { StageOpener } from './stage-opener'
import type { Workshop } from './workshop'

/** Sends and receives stages, bots, finished games as challenges, and the day's result. */
export class Sharing {
  constructor(
    private readonly session: Session,
    private readonly loader: RecordingLoader,
    private readonly opener: StageOpener,
    private readonly workshop: Workshop,
    private readonly lab: Lab,
    private readonly navigation: Navigation,
    private readonly platform: Platform,
  ) {}

  readonly handlers: Handlers<SharingCommand> = {
    copyCode: ({ id }) => void this.copyCode(id),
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
      use: (imported) =>
        'backup' in imported
          ? this.platform.openBackup(file, imported.backup)
          : this.receive(imported, (run) => this.navigation.watch(new Timeline(run), 'start')),
      refused: (refusal) => ({ type: 'replayRefused', file, refusal }),
    })
  }

  /** The stage with the player's winning run, or its author's if the player has not beaten that. If there is none, the player is told. */
  async sharedStageOf(id: string): Promise<SharedStage | undefined> {
    const { session, workshop, platform } = this
    const [stage, proof] = [this.opener.stageWith(id), workshop.find(id)?.proof]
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

  /** Without an id: the open bot, the stage that is being edited, that a list shows or that is being played, or else the game on show. */
  private async copyCode(chosen?: string): Promise<void> {
    const { session, workshop, lab, navigation } = this
    const bot = lab.find(chosen ?? (navigation.panel === 'lab' ? lab.openId : undefined))
    if (bot) return this.copy({ bot: { name: bot.name, source: bot.source } }, 'botTooLargeToShare')
    navigation.pause()
    const inPanel = (navigation.panel === 'workshop' && workshop.editing?.id) || this.opener.chosenId
    const id =
      chosen ?? (navigation.panel ? inPanel : navigation.watched ? undefined : session.current.details.trial?.id)
    const shared = id ? await this.sharedStageOf(id) : this.challenge()
    if (shared) await this.copy(shared, 'tooLargeToShare')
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
    function* read(file: string): Job<Imported | SharedBot | Refusal> {
      const imported = yield* readImported(file)
      if (isRefusal(imported) || 'bot' in imported) return imported
      const { game } = imported.run
      return imported.isStage || game.expedition || isChallenge(game) ? imported : { flaw: 'invalid' }
    }
    void this.loader.load(this.platform.fromCode(text), read, {
      use: (imported) => this.receive(imported, (run) => this.acceptChallenge(run)),
      refused: (refusal) => ({ type: 'codeRefused', refusal }),
    })
  }

  private receive(imported: Imported | SharedBot, useGame: (run: Run) => void): void {
    if ('bot' in imported) this.lab.receive(imported)
    else if (imported.isStage) this.workshop.play(this.workshop.receive(imported.run))
    else useGame(imported.run)
  }

  private acceptChallenge(run: Run): void {
    const { context } = this.session
    const { seed, expedition: rank } = run.recording.setup
    this.session.begin(
      rank ? prepareExpedition(context, { seed, rank }) : prepareRace(new Timeline(run), context.today),
    )
    this.navigation.showGame()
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
