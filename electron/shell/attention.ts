import { powerMonitor, powerSaveBlocker, type BrowserWindow } from 'electron'

/** A window manager may fly a restored window back to its place. That is no drag, and must not undo the key that resumes. */
const RESTORING_MS = 500

/** Calls `listener` whenever the player can no longer be watching the board. */
export function onAttentionLost(window: BrowserWindow, listener: () => void): void {
  window.on('blur', listener)
  window.on('minimize', listener)
  window.on('hide', listener)
  // Dragging the window fires no blur.
  let restoredAt = -Infinity
  window.on('restore', () => (restoredAt = performance.now()))
  window.on('move', () => performance.now() - restoredAt > RESTORING_MS && listener())
  window.webContents.on('render-process-gone', listener)
  powerMonitor.on('suspend', listener)
  powerMonitor.on('lock-screen', listener)
}

/** How long the focus may take to come back from a dialog that has closed. */
const FOCUS_RETURN_MS = 300

/**
 * Tells `listener` whether the game is the program in use. Electron cannot tell whether a native dialog has the focus, so the game
 * counts as in use while one is open. Returns the function to call when a dialog opens or closes.
 */
export function followActivity(
  window: BrowserWindow,
  listener: (isActive: boolean) => void,
): (hasDialog: boolean) => void {
  let hasDialog = false
  window.on('focus', () => listener(!window.isMinimized()))
  // A window that is minimised may keep the focus.
  window.on('minimize', () => listener(false))
  window.on('restore', () => listener(true))
  window.on('blur', () => listener(hasDialog))
  return (isOpen) => {
    hasDialog = isOpen
    if (!isOpen) setTimeout(() => !window.isDestroyed() && listener(hasDialog || window.isFocused()), FOCUS_RETURN_MS)
  }
}

let blocker: number | undefined

/** A gamepad is no activity to the system, so the screen saver would come on in the middle of a game. */
export function keepScreenAwake(isWatched: boolean): void {
  if (isWatched) blocker ??= powerSaveBlocker.start('prevent-display-sleep')
  if (isWatched || blocker === undefined) return
  powerSaveBlocker.stop(blocker)
  blocker = undefined
}
