import { app, dialog, type BrowserWindow } from 'electron'
import type { PlayerProfile } from '../storage/profile'
import { dialogIcon } from './app-icon'

/** Keeps the window open until all is saved, and asks the player if it cannot be. `settle` pauses the game and tries to save. */
export function guardUnsavedWork(window: BrowserWindow, profile: PlayerProfile, settle: () => Promise<void>): void {
  let state: 'open' | 'checking' | 'closing' = 'open'

  async function mayClose(): Promise<boolean> {
    for (;;) {
      await settle()
      if (!profile.household.hasUnsavedWork) return true
      const { unsaved } = profile.messages
      const { response } = await dialog.showMessageBox(window, {
        type: 'warning',
        icon: dialogIcon(),
        title: unsaved.title,
        message: unsaved.message,
        detail: unsaved.detail(profile.household.first.folder.path),
        buttons: [unsaved.tryAgain, unsaved.quit, unsaved.stay],
        defaultId: 0,
        cancelId: 2,
        noLink: true,
      })
      if (response !== 0) return response === 1
    }
  }

  async function check(): Promise<void> {
    state = 'checking'
    // Even a fault in saving must not leave a window that cannot be closed.
    const isLeaving = await mayClose().catch((error) => (console.error(error), true))
    if (state === 'checking') state = isLeaving ? 'closing' : 'open'
    // Deferred, so that the quit which led here is cancelled first.
    if (isLeaving) setImmediate(() => app.quit())
  }

  window.on('close', (event) => {
    if (state !== 'closing') event.preventDefault()
    if (state === 'open') void check()
  })

  // When the system ends the program, nobody is there to answer.
  const leave = () => {
    state = 'closing'
    app.quit()
  }
  window.on('session-end', leave)
  // Electron treats these signals as an ordinary quit. Node reclaims a signal when it gets its first listener.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP'] as const) process.removeAllListeners(signal).on(signal, leave)
}
