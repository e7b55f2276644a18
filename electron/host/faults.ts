import { app, dialog } from 'electron'
import type { PlayerProfile } from '../storage/profile'
import type { Host } from './host'

/** In place of Electron's dialog with a stack trace: the game pauses, is saved, and the player gets one sentence. */
export function surviveFaults(profile: PlayerProfile, hosting: Promise<Host | undefined>): void {
  let isRecovering = false
  async function recover(error: unknown): Promise<void> {
    console.error(error)
    if (isRecovering) return
    isRecovering = true
    const host = await hosting.catch(() => undefined)
    try {
      if (!host) return giveUp(profile)
      await host.settle()
      profile.tell({ type: 'fault' })
    } catch (again) {
      console.error(again)
      await profile.household.allWritten()
      giveUp(profile)
    } finally {
      isRecovering = false
    }
  }
  process.on('uncaughtException', (error) => void recover(error))
  process.on('unhandledRejection', (error) => void recover(error))
}

/** With no working page to say it on. */
function giveUp({ messages }: PlayerProfile): void {
  dialog.showErrorBox(app.name, messages.notices.fatalFault)
  app.exit(1)
}
