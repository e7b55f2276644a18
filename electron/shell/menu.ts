import { app, BrowserWindow, dialog, Menu, type MenuItemConstructorOptions } from 'electron'
import type { Command } from '../../shared/contract/commands'
import { ACTION_COMMANDS, type ButtonAction } from '../../shared/controls/actions'
import { SHORTCUTS, type Shortcut } from '../../shared/controls/shortcuts'
import type { Messages } from '../../shared/messages/en'

const SEPARATOR = { type: 'separator' } as const

/** A menu that has been replaced still holds its memory, so each language's is built once. */
const menus = new Map<Messages, Menu>()

/** Replaces Electron's default menu, and with it the browser's keys for reload, zoom, full screen and DevTools. */
export function installMenu(t: Messages, execute: (command: Command) => void): void {
  const menu = menus.get(t) ?? buildMenu(t, execute)
  menus.set(t, menu)
  // The bar's height depends on its language, and a change would come out of the page.
  const window = BrowserWindow.getAllWindows().at(0)
  const size = window?.getContentSize()
  Menu.setApplicationMenu(menu)
  if (size) window?.setContentSize(size[0], size[1])
}

function buildMenu(t: Messages, execute: (command: Command) => void): Menu {
  const item = (label: string, command: Command): MenuItemConstructorOptions => ({
    label,
    click: () => execute(command),
  })
  const shortcut = (name: Shortcut) => ({
    ...item(t.shortcuts[name], SHORTCUTS[name].command),
    accelerator: SHORTCUTS[name].keys,
  })
  const action = (name: ButtonAction) => item(t.actions[name], ACTION_COMMANDS[name])
  const about = { label: t.menu.about, click: () => showAbout(t) }
  const hide = { label: t.menu.hide, role: 'hide' } as const
  const quit = { label: t.menu.quit, role: 'quit' } as const
  const isMac = process.platform === 'darwin'

  const menu = Menu.buildFromTemplate([
    ...(isMac ? [{ label: app.name, submenu: [about, SEPARATOR, hide, quit] }] : []),
    {
      label: t.menu.game,
      submenu: [
        shortcut('newGame'),
        shortcut('setup'),
        shortcut('daily'),
        shortcut('race'),
        SEPARATOR,
        shortcut('continue'),
        shortcut('shelf'),
        SEPARATOR,
        ...(['pause', 'faster', 'slower', 'rewind'] as const).map(action),
        SEPARATOR,
        ...(['autopilot', 'fastForward', 'route'] as const).map(action),
        ...(isMac ? [] : [SEPARATOR, quit]),
      ],
    },
    {
      label: t.menu.records,
      submenu: [shortcut('records'), SEPARATOR, shortcut('watch'), shortcut('openReplay'), shortcut('saveReplay')],
    },
    {
      label: t.menu.options,
      submenu: [shortcut('settings'), shortcut('keys'), action('mute')],
    },
    { label: t.menu.help, submenu: [shortcut('help'), ...(isMac ? [] : [about])] },
  ])
  // An open menu takes the keys without blurring the window.
  for (const { submenu } of menu.items) submenu?.on('menu-will-show', () => execute({ type: 'pause' }))
  return menu
}

function showAbout(t: Messages): void {
  void dialog.showMessageBox(BrowserWindow.getAllWindows()[0], {
    type: 'info',
    title: t.menu.about,
    message: app.name,
    detail: `${t.menu.version(app.getVersion())}\n${t.tagline}`,
    buttons: [t.close],
  })
}
