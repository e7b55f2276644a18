import { randomInt } from 'node:crypto'
import { app } from 'electron'
import type { Command } from '../shared/commands'
import { en } from '../shared/messages/en'
import { Arcade } from '../shared/play/arcade'
import { DEFAULT_SETUP } from '../shared/rules/setup'
import { declareAppProtocol, servePage } from './app-protocol'
import { Clock } from './clock'
import { GameOverDialog } from './game-over-dialog'
import { listenToPage, sendToPage } from './ipc'
import { lockDown } from './lockdown'
import { installMenu } from './menu'
import { bringToFront, onAttentionLost, openWindow } from './window'

function start(): void {
  const arcade = new Arcade(DEFAULT_SETUP, () => randomInt(2 ** 32))
  const clock = new Clock(arcade, publish)

  function execute(command: Command): void {
    arcade.execute(command, performance.now())
    publish()
    clock.wind()
  }

  function publish(): void {
    const view = arcade.takeView()
    sendToPage(window, 'view', view)
    if (view.phase !== 'over') gameOver.close()
    else if (view.events.length > 0) void gameOver.open(view, en)
  }

  servePage()
  listenToPage({ hello: publish, command: execute })
  installMenu(en, execute)
  const window = openWindow()
  const gameOver = new GameOverDialog(window, execute)
  onAttentionLost(window, () => execute({ type: 'pause' }))
  app.on('second-instance', () => bringToFront(window))
}

if (app.requestSingleInstanceLock()) {
  // The installer's appId, by which Windows ties the window to its shortcut.
  if (process.platform === 'win32') app.setAppUserModelId('app.greedsnake')
  declareAppProtocol()
  lockDown()
  app.on('window-all-closed', () => app.quit())
  void app.whenReady().then(start)
} else {
  app.quit()
}
