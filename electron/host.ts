import { randomInt } from 'node:crypto'
import type { BrowserWindow } from 'electron'
import { dispatch, type Command, type Handlers } from '../shared/commands'
import { Arcade } from '../shared/play/arcade'
import { Clock } from './clock'
import { GameOverDialog } from './game-over-dialog'
import { listenToPage, sendToPage } from './ipc'
import { followProfileNatively, pageColour } from './native-look'
import type { PlayerProfile } from './profile'
import { onAttentionLost, openWindow } from './window'

/** Opens the window, and joins the model to it: commands in, views out. */
export function hostGame(profile: PlayerProfile): BrowserWindow {
  const arcade = new Arcade(profile.settings.setup, () => randomInt(2 ** 32))
  const clock = new Clock(arcade, publish)
  const handlers: Handlers<Command> = { ...arcade.handlers, ...profile.handlers, closeDialog: () => gameOver.close() }

  function execute(command: Command): void {
    dispatch(handlers, command, performance.now())
    profile.change({ setup: { ...arcade.setup, seed: 0 } })
    publish()
    clock.wind()
  }

  function publish(): void {
    const view = arcade.takeView()
    sendToPage(window, 'view', view)
    if (view.phase !== 'over' || view.panel) gameOver.close()
    else if (view.events.length > 0) void gameOver.open(view, profile.messages)
  }

  const publishProfile = () => sendToPage(window, 'profile', profile.store.getState())

  listenToPage({ command: execute, hello: () => [publishProfile, publish].forEach((send) => send()) })
  followProfileNatively(profile, execute)
  const window = openWindow(pageColour(profile))
  const gameOver = new GameOverDialog(window, execute)
  profile.store.subscribe(publishProfile)
  onAttentionLost(window, () => execute({ type: 'pause' }))
  return window
}
