import { app, BrowserWindow, dialog, Menu } from 'electron'
import type { Command } from '../../shared/contract/commands'
import type { Messages } from '../../shared/messages/en'
import { dialogIcon } from './app-icon'
import { menuTemplate } from './menu-template'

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
  const menu = Menu.buildFromTemplate(menuTemplate(t, process.platform === 'darwin', execute, () => showAbout(t)))
  // An open menu takes the keys without blurring the window. macOS tells the root menu, and the others each submenu.
  for (const opened of [menu, ...menu.items.map(({ submenu }) => submenu)])
    opened?.on('menu-will-show', () => execute({ type: 'pause' }))
  return menu
}

function showAbout(t: Messages): void {
  void dialog.showMessageBox(BrowserWindow.getAllWindows()[0], {
    type: 'info',
    icon: dialogIcon(),
    title: t.menu.about,
    message: app.name,
    detail: `${t.menu.version(app.getVersion())}\n${t.tagline}\n\n${t.menu.font}`,
    buttons: [t.close],
  })
}
