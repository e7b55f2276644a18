import { join } from 'node:path'
import { app, BrowserWindow } from 'electron'
import type { PlayerProfile } from '../storage/profile'
import { appIcon } from './app-icon'
import { PAGE_URL } from './app-protocol'
import { pageColour } from './native-look'
import { keepWindowFitted, openingBounds } from './window-place'

export function openWindow(profile: PlayerProfile): BrowserWindow {
  const bounds = openingBounds(profile.settings)
  const window = new BrowserWindow({
    title: app.name,
    backgroundColor: pageColour(profile),
    ...bounds,
    useContentSize: true,
    resizable: false,
    maximizable: false,
    fullscreenable: false,
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  })
  // At fractional display scales the constructor makes the content a few pixels too large.
  window.setContentSize(bounds.width, bounds.height)
  keepWindowFitted(window, profile, bounds)

  // On Linux a window that comes back from being minimised is active, but its page gets no keys.
  window.on('restore', () => window.webContents.focus())
  window.on('focus', () => window.webContents.focus())

  const load = () => {
    // A load that is cut short by a crash or by quitting rejects; the crash brings the next load.
    if (!window.isDestroyed()) window.loadURL(PAGE_URL).catch(() => {})
  }
  // Loading from inside this event would take the whole app down.
  window.webContents.on('render-process-gone', () => setTimeout(load, 50))
  load()
  // Decoding the icon any sooner would delay the page.
  if (process.platform !== 'darwin') window.once('ready-to-show', () => window.setIcon(appIcon()))
  return window
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isDestroyed()) return
  if (window.isMinimized()) window.restore()
  window.focus()
}
