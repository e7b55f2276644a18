import { join } from 'node:path'
import { app, BrowserWindow, nativeImage, powerMonitor, screen } from 'electron'
import icon from '../../build/icons/128x128.png?inline'
import { fitWindow } from '../../shared/contract/window-size'
import { PAGE_URL } from './app-protocol'

export function openWindow(backgroundColor: string): BrowserWindow {
  const { zoom, side, x, y } = fitWindow(screen.getDisplayNearestPoint(screen.getCursorScreenPoint()).workArea)
  const window = new BrowserWindow({
    title: app.name,
    icon: nativeImage.createFromDataURL(icon),
    backgroundColor,
    x,
    y,
    width: side,
    height: side,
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
  window.setContentSize(side, side)

  // Not webPreferences.zoomFactor: over that, Chromium prefers the zoom that it remembers from another screen.
  window.webContents.on('did-navigate', () => window.webContents.setZoomFactor(zoom))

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
  return window
}

/** Calls `listener` whenever the player can no longer be watching the board. */
export function onAttentionLost(window: BrowserWindow, listener: () => void): void {
  window.on('blur', listener)
  window.on('minimize', listener)
  window.on('hide', listener)
  // Dragging the window fires no blur.
  window.on('move', listener)
  window.webContents.on('render-process-gone', listener)
  powerMonitor.on('suspend', listener)
  powerMonitor.on('lock-screen', listener)
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isDestroyed()) return
  if (window.isMinimized()) window.restore()
  window.focus()
}
