import { randomInt, randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { clipboard, type BrowserWindow } from 'electron'
import { dispatch, type Command, type Handlers } from '../../shared/contract/commands'
import { isPassing } from '../../shared/contract/notice'
import { resultsShownIn } from '../../shared/formats/settings'
import type { Model } from '../../shared/session/model'
import { createSandbox } from '../bots/sandbox'
import { followActivity, keepScreenAwake, onAttentionLost } from '../shell/attention'
import { FileDialogs } from '../shell/file-dialogs'
import { GameOverDialog } from '../shell/game-over-dialog'
import { mayHavePad } from '../shell/joysticks'
import { offerTextMenu } from '../shell/text-menu'
import { guardUnsavedWork } from '../shell/unsaved-work'
import { packBackup } from '../storage/backup'
import { followFile, readPlayerFile } from '../storage/player-files'
import type { PlayerProfile } from '../storage/profile'
import { fromCode, toCode } from '../storage/share-code'
import { Clock } from '../timing/clock'
import { onNewDay, today } from '../timing/midnight'
import { inSlices } from '../timing/slices'
import { onThread } from '../timing/thread'
import { CommandQueue } from './command-queue'
import { PageLink } from './ipc'
import { Players, type Surroundings } from './players'

/** The end of a game is shown once it is on disk. A busy disk takes some tenths of a second, and one that hangs is given up on after this. */
const LONGEST_SAVE_WAIT_MS = 1500

/** So many files are read in a few ms. Any more are read after the first board is on the screen. */
const MOST_FILES_BEFORE_BOARD = 60
/** For a page that draws no board, as in a window that is opened minimised. */
const LONGEST_BOARD_WAIT_MS = 1000

/** Joins the model to the window: commands in, views out, and files kept up with both. */
export class Host {
  private readonly players: Players
  private readonly fileDialogs: FileDialogs
  private readonly clock: Clock
  private readonly page: PageLink
  private readonly gameOver: GameOverDialog
  /** The handlers, as long as that model is the one in use. */
  private routing?: { model: Model; handlers: Handlers<Command> }
  private loading?: Promise<void>
  private readonly commands = new CommandQueue(() => this.publish())
  private hasJustEnded = false
  private isMoving = false
  private screenKey = ''

  /** Gives no host if the window is closed before the player's files have been read. */
  static async load(window: BrowserWindow, profile: PlayerProfile): Promise<Host | undefined> {
    if (window.isDestroyed()) return undefined
    const host = new Host(window, profile)
    await host.players.load()
    if (window.isDestroyed()) return undefined
    host.listen()
    if (host.players.current.data.listLength <= MOST_FILES_BEFORE_BOARD) await host.finishLoading()
    else setTimeout(() => void host.finishLoading(), LONGEST_BOARD_WAIT_MS)
    return host
  }

  private constructor(
    readonly window: BrowserWindow,
    private readonly profile: PlayerProfile,
  ) {
    this.players = new Players(profile, {
      platform: this.platform(),
      holdCommands: (work) => this.commands.holdDuring(work),
    })
    this.clock = new Clock(() => this.model, this.publish)
    this.page = new PageLink(window)
    const noteDialog = followActivity(window, (isActive) => profile.noteDesktop({ isActive }))
    this.gameOver = new GameOverDialog(window, this.execute, (dialog) => {
      noteDialog(dialog === 'open')
      profile.noteDesktop({ dialog })
    })
    this.fileDialogs = new FileDialogs(window, profile)
  }

  /** Call once there is a model. */
  private listen(): void {
    const { window, profile } = this
    // Once whatever brought the news is done, since that may be `publish` itself.
    profile.onNews = () => queueMicrotask(() => this.page.publishProfile(profile.state))
    // A translation comes a moment after the command, and the view has words in it too.
    profile.store.subscribe(({ language }, before) => language !== before.language && this.publish())
    onAttentionLost(window, () => this.execute({ type: 'pause' }))
    guardUnsavedWork(window, profile, () => this.settle())
    offerTextMenu(window, profile)
    onNewDay(this.publish)
  }

  private get model(): Model {
    return this.players.current.model
  }

  private get handlers(): Handlers<Command> {
    const { model } = this
    if (this.routing?.model !== model) this.routing = { model, handlers: this.handlersFor(model) }
    return this.routing.handlers
  }

  private handlersFor(model: Model): Handlers<Command> {
    const { profile, fileDialogs } = this
    return {
      ...model.handlers,
      ...profile.handlers,
      ...this.players.handlers,
      saveReplay: () => {
        fileDialogs.saveReplay(model.loader.onShow)
        model.pause()
      },
      saveStage: ({ id }) =>
        void model.sharing.sharedStageOf(id).then((shared) => shared && fileDialogs.saveStage(shared)),
      openReplay: () => {
        fileDialogs.openReplay((path) => this.openFile(path))
        model.pause()
      },
      saveBackup: ({ id = profile.state.player }) => {
        const member = profile.household.find(id)
        if (member) fileDialogs.saveBackup(profile.nameOf(member), () => packBackup(member))
        model.pause()
      },
      saveBotFile: ({ id }) => fileDialogs.saveBot(model.lab.find(id)),
      openBotFile: () => fileDialogs.openBot((path) => void this.openBotFile(path)),
      closeDialog: () => this.gameOver.close(),
      // Any command waits for the loading, and sets it going.
      finishLoading() {},
    }
  }

  readonly execute = (command: Command): void => this.act(() => dispatch(this.handlers, command, performance.now()))

  openFile(path: string): void {
    this.act(() => void this.model.sharing.openFile(basename(path), readPlayerFile(path)))
  }

  /** Resolves when the shelf, My Stages and the bots have been read. */
  finishLoading(): Promise<void> {
    return (this.loading ??= this.loadLists())
  }

  /** Pauses, and resolves when everything is on disk. */
  async settle(): Promise<void> {
    await this.finishLoading()
    await this.commands.drained()
    this.execute({ type: 'pause' })
    this.profile.household.retryFailed()
    await this.profile.household.allWritten()
  }

  /** For a page that has just loaded. */
  readonly greetPage = (): void => {
    this.page.startOver()
    this.publish()
  }

  private async openBotFile(path: string): Promise<void> {
    const content = await readPlayerFile(path)
    this.act(() => this.model.lab.openFile(basename(path), content, path))
  }

  private act(action: () => void): void {
    this.commands.run(action)
    void this.finishLoading()
  }

  private async loadLists(): Promise<void> {
    await this.players.current.loadLists()
    this.profile.store.setState({ isLoading: false })
    this.commands.release()
  }

  private readonly publish = (): void => {
    const { model, profile, players } = this
    players.saveChanges()
    if (this.hasJustEnded) this.showEnding()
    model.followScreen()
    const view = model.takeView()
    if (view.phase !== 'over' || view.panel || view.replay) this.gameOver.close()
    const screenKey = [view.id, view.panel, view.editing?.id, model.lab.openId].join()
    if (screenKey !== this.screenKey) profile.withdraw(isPassing)
    this.screenKey = screenKey
    if (view.panel) void players.readBests()
    const { records, progress, collection, trophies } = model.session.player
    const [lab, household] = [model.lab.view(), players.view()]
    this.page.publish({ view, profile: profile.state, records, progress, collection, lab, trophies, household })
    this.followMotion(model.deadline !== undefined)
    this.clock.wind()
  }

  private followMotion(isMoving: boolean): void {
    if (isMoving === this.isMoving) return
    this.isMoving = isMoving
    keepScreenAwake(isMoving)
    if (isMoving) void mayHavePad().then((mayHavePad) => this.profile.noteDesktop({ mayHavePad }))
  }

  private showEnding(): void {
    const { model, profile } = this
    this.hasJustEnded = false
    const saved = profile.household.allWritten()
    void this.page.holdUntil(Promise.race([saved, sleep(LONGEST_SAVE_WAIT_MS)]))
    if (model.session.current.endsInDialog && resultsShownIn(profile.settings) === 'dialog')
      void this.gameOver.open(model.viewGame(), this.players.view(), saved, profile.messages)
  }

  private platform(): Surroundings['platform'] {
    return {
      freshSeed: () => randomInt(2 ** 32),
      freshId: randomUUID,
      time: Date.now,
      today,
      now: () => performance.now(),
      work: inSlices,
      onThread,
      createSandbox,
      followFile,
      messages: () => this.profile.messages,
      toCode,
      fromCode,
      readClipboard: async () => clipboard.readText(),
      writeClipboard: async (text) => clipboard.writeText(text),
      tell: (notice) => this.profile.tell(notice),
      onChange: this.publish,
      onOver: () => (this.hasJustEnded = true),
    }
  }
}
