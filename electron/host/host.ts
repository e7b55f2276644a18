import { randomInt, randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { clipboard, type BrowserWindow } from 'electron'
import { dispatch, type Command, type Handlers } from '../../shared/contract/commands'
import { isPassing } from '../../shared/contract/notice'
import { Model } from '../../shared/session/model'
import type { Platform } from '../../shared/session/platform'
import { createSandbox } from '../bots/sandbox'
import { followActivity, keepScreenAwake, onAttentionLost } from '../shell/attention'
import { FileDialogs } from '../shell/file-dialogs'
import { GameOverDialog } from '../shell/game-over-dialog'
import { mayHavePad } from '../shell/joysticks'
import { offerTextMenu } from '../shell/text-menu'
import { guardUnsavedWork } from '../shell/unsaved-work'
import { PlayerData, type Stored } from '../storage/player-data'
import { followFile, readPlayerFile } from '../storage/player-files'
import type { PlayerProfile } from '../storage/profile'
import { fromCode, toCode } from '../storage/share-code'
import { Clock } from '../timing/clock'
import { onNewDay, today } from '../timing/midnight'
import { inSlices } from '../timing/slices'
import { onThread } from '../timing/thread'
import { PageLink } from './ipc'

/** The end of a game is shown once it is on disk, but a slow disk may hold it back no longer than this. */
const LONGEST_SAVE_WAIT_MS = 150

/** So many files are read in a few ms. Any more are read after the first board is on the screen. */
const MOST_FILES_BEFORE_BOARD = 60
/** For a page that draws no board, as in a window that is opened minimised. */
const LONGEST_BOARD_WAIT_MS = 1000

/** Joins the model to the window: commands in, views out, and files kept up with both. */
export class Host {
  private readonly model: Model
  private readonly handlers: Handlers<Command>
  private readonly clock: Clock
  private readonly page: PageLink
  private readonly gameOver: GameOverDialog
  private loading?: Promise<void>
  /** What has been asked for until all that is stored has been read, in its order. */
  private waiting?: (() => void)[] = []
  private hasJustEnded = false
  private isMoving = false
  private scene = ''

  constructor(
    readonly window: BrowserWindow,
    private readonly profile: PlayerProfile,
    private readonly data: PlayerData,
    private readonly stored: Stored,
  ) {
    this.model = new Model(stored, this.platform())
    if (stored.resumed) this.model.session.resume(stored.resumed.prepared, stored.resumed.history)
    this.clock = new Clock(this.model, this.publish)
    this.page = new PageLink(window)
    const noteDialog = followActivity(window, (isActive) => profile.noteDesktop({ isActive }))
    this.gameOver = new GameOverDialog(window, this.execute, (dialog) => {
      noteDialog(dialog === 'open')
      profile.noteDesktop({ dialog })
    })
    const fileDialogs = new FileDialogs(window, profile)
    this.handlers = {
      ...this.model.handlers,
      ...profile.handlers,
      saveReplay: () => {
        fileDialogs.saveReplay(this.model.loader.onShow)
        this.model.pause()
      },
      saveStage: ({ id }) =>
        void this.model.sharing.sharedStageOf(id).then((shared) => shared && fileDialogs.saveStage(shared)),
      openReplay: () => {
        fileDialogs.openReplay((path) => this.openFile(path))
        this.model.pause()
      },
      saveBotFile: ({ id }) => fileDialogs.saveBot(this.model.lab.find(id)),
      openBotFile: () => fileDialogs.openBot((path) => void this.openBotFile(path)),
      closeDialog: () => this.gameOver.close(),
      // Any command waits for the loading, and sets it going.
      finishLoading() {},
    }
    // Once whatever brought the news is done, since that may be `publish` itself.
    profile.onNews = () => queueMicrotask(() => this.page.publishProfile(profile.state))
    // A translation comes a moment after the command, and the view has words in it too.
    profile.store.subscribe(({ language }, before) => language !== before.language && this.publish())
    onAttentionLost(window, () => this.execute({ type: 'pause' }))
    guardUnsavedWork(window, profile, () => this.settle())
    offerTextMenu(window, profile)
    onNewDay(this.publish)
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
    this.execute({ type: 'pause' })
    this.profile.folder.retryFailed()
    await this.profile.folder.allWritten()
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
    if (this.waiting) {
      this.waiting.push(action)
      return void this.finishLoading()
    }
    action()
    this.publish()
  }

  private async loadLists(): Promise<void> {
    this.model.session.update(await this.data.loadLists(this.stored))
    const actions = this.waiting!
    this.waiting = undefined
    this.profile.store.setState({ isLoading: false })
    this.publish()
    for (const action of actions) this.act(action)
  }

  private readonly publish = (): void => {
    const { model, profile } = this
    if (!this.waiting) this.data.saveChanges(model.session)
    if (this.hasJustEnded) this.showEnding()
    const view = model.takeView()
    if (view.phase !== 'over' || view.panel || view.replay) this.gameOver.close()
    const scene = [view.id, view.panel, view.editing?.id, model.lab.openId].join()
    if (scene !== this.scene) profile.withdraw(isPassing)
    this.scene = scene
    const { records, progress, collection } = model.session.player
    this.page.publish({ view, profile: profile.state, records, progress, collection, lab: model.lab.view() })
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
    const saved = profile.folder.allWritten()
    void this.page.holdUntil(Promise.race([saved, sleep(LONGEST_SAVE_WAIT_MS)]))
    if (model.session.current.endsInDialog && profile.settings.results === 'dialog')
      void this.gameOver.open(model.viewGame(), saved, profile.messages)
  }

  private platform(): Platform {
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
      ...this.data.replays,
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

export async function loadHost(window: BrowserWindow, profile: PlayerProfile): Promise<Host | undefined> {
  const data = new PlayerData(profile)
  const stored = await data.load()
  if (window.isDestroyed()) return undefined
  const host = new Host(window, profile, data, stored)
  if (data.listLength <= MOST_FILES_BEFORE_BOARD) await host.finishLoading()
  else setTimeout(() => void host.finishLoading(), LONGEST_BOARD_WAIT_MS)
  return host
}
