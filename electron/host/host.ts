import { randomInt, randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { BrowserWindow } from 'electron'
import { Arcade } from '../../shared/arcade/arcade'
import type { Attempt } from '../../shared/arcade/attempt'
import { dispatch, type Command, type Handlers } from '../../shared/contract/commands'
import { localDate } from '../../shared/play/daily'
import { bestOf } from '../../shared/records/tables'
import { GameOverDialog } from '../shell/game-over-dialog'
import { followProfileNatively, pageColour } from '../shell/native-look'
import { onAttentionLost, openWindow } from '../shell/window'
import { Autosave } from '../storage/autosave'
import type { PlayerProfile } from '../storage/profile'
import { RecordBook } from '../storage/record-book'
import { Clock } from '../timing/clock'
import { listenToPage, sendToPage } from './ipc'
import { Library } from './library'

/** The end of a game is shown once it is on disk, but a slow disk may hold it back no longer than this. */
const LONGEST_SAVE_WAIT_MS = 150

interface Host {
  window: BrowserWindow
  openFile(path: string): void
  /** Pauses, and resolves when everything is on disk. */
  settle(): Promise<void>
}

/** Opens the window and joins the model to it: commands in, views out, and files kept up with both. */
export function hostGame(profile: PlayerProfile): Host {
  const { folder } = profile
  const arcade = new Arcade(profile.settings.setup, {
    freshSeed: () => randomInt(2 ** 32),
    freshId: randomUUID,
    today: () => localDate(new Date()),
    onEnd,
  })
  const book = new RecordBook(folder)
  const autosave = new Autosave(folder, arcade)
  const clock = new Clock(arcade, publish)
  const library = new Library({ arcade, book, profile, window: () => window, onChange: publish })
  const handlers: Handlers<Command> = {
    ...arcade.handlers,
    ...library.handlers,
    ...profile.handlers,
    closeDialog: () => gameOver.close(),
  }
  // The files are read while the page starts. Commands wait for them, and keep their order.
  const loaded = book.load().then(() => autosave.resume(book.records))
  let lastSent: Promise<unknown> = loaded

  function execute(command: Command): void {
    void loaded.then(() => {
      dispatch(handlers, command, performance.now())
      profile.change({ setup: { ...arcade.setup, seed: 0 } })
      publish()
    })
  }

  function publish(): void {
    const view = arcade.takeView()
    lastSent = lastSent.then(() => sendToPage(window, 'view', view))
    if (view.phase !== 'over' || view.panel || view.replay) gameOver.close()
    autosave.keepUp()
    clock.wind()
  }

  function onEnd(game: Attempt): void {
    book.enter(game)
    if (game.loop.phase !== 'over') return
    const saved = folder.allWritten()
    lastSent = Promise.all([lastSent, Promise.race([saved, sleep(LONGEST_SAVE_WAIT_MS)])])
    if (game.isDecided)
      void gameOver.open(game.view(), bestOf(book.records, game.run.game)?.id === game.id, saved, profile.messages)
  }

  const publishProfile = () => sendToPage(window, 'profile', profile.store.getState())
  const publishRecords = () => sendToPage(window, 'records', book.records)

  listenToPage({ command: execute, hello: () => void loaded.then(publishProfile).then(publish).then(publishRecords) })
  followProfileNatively(profile, execute)
  const window = openWindow(pageColour(profile))
  const gameOver = new GameOverDialog(window, execute)
  profile.store.subscribe(publishProfile)
  book.store.subscribe(publishRecords)
  onAttentionLost(window, () => execute({ type: 'pause' }))

  return {
    window,
    openFile: (path) => void loaded.then(() => library.openFile(path)),
    async settle() {
      execute({ type: 'pause' })
      await loaded
      folder.retryFailed()
      await folder.allWritten()
    },
  }
}
