import { app, BrowserWindow, dialog, Menu, type MenuItemConstructorOptions } from 'electron'
import type { Command } from '../shared/commands'
import type { Messages } from '../shared/messages/en'

const SEPARATOR = { type: 'separator' } as const

/** Replaces Electron's default menu, and with it the browser's keys for reload, zoom, full screen and DevTools. */
export function installMenu(t: Messages, execute: (command: Command) => void): void {
  const item = (label: string, command: Command, accelerator?: string): MenuItemConstructorOptions => ({
    label,
    accelerator,
    click: () => execute(command),
  })
  const about = { label: t.menu.about, click: () => showAbout(t) }
  const quit = { label: t.menu.quit, role: 'quit' } as const
  const isMac = process.platform === 'darwin'

  const menu = Menu.buildFromTemplate([
    ...(isMac ? [{ label: app.name, submenu: [about, SEPARATOR, { role: 'hide' } as const, quit] }] : []),
    {
      label: t.menu.game,
      submenu: [
        item(t.menu.newGame, { type: 'newGame' }, 'CmdOrCtrl+N'),
        SEPARATOR,
        item(t.menu.pause, { type: 'togglePause' }),
        item(t.menu.faster, { type: 'changeSpeed', by: 1 }),
        item(t.menu.slower, { type: 'changeSpeed', by: -1 }),
        ...(isMac ? [] : [SEPARATOR, quit]),
      ],
    },
    { label: t.menu.help, submenu: [...(isMac ? [] : [about])] },
  ])
  // An open menu takes the keys without blurring the window.
  for (const { submenu } of menu.items) submenu?.on('menu-will-show', () => execute({ type: 'pause' }))
  Menu.setApplicationMenu(menu)
}

function showAbout(t: Messages): void {
  void dialog.showMessageBox(BrowserWindow.getAllWindows()[0], {
    type: 'info',
    title: t.menu.about,
    message: app.name,
    detail: `${t.menu.version(app.getVersion())}\n${t.tagline}`,
    buttons: [t.dialog.close],
  })
}
