import { setTimeout as sleep } from 'node:timers/promises'
import type { Command } from '../../shared/contract/commands'
import { servePage } from '../shell/app-protocol'
import { followProfileNatively } from '../shell/native-look'
import { openWindow } from '../shell/window'
import type { PlayerProfile } from '../storage/profile'
import type { Host } from './host'
import { listenToPage } from './ipc'

/** For a page that does not load, or that comes from the development server. */
const LONGEST_PAGE_WAIT_MS = 500

/**
 * Opens the window first. The model and the player's files are loaded while its page and the board's thread start.
 * There is no host if the window is closed before that is done.
 */
export async function launch(profile: PlayerProfile): Promise<Host | undefined> {
  const pageServed = servePage()
  const startListening = listenToPage()
  let host: Host | undefined = undefined
  const execute = (command: Command) => host?.execute(command)
  followProfileNatively(profile, execute)
  const window = openWindow(profile)
  // This thread also starts the page's process and serves its files, which loading the model would hold up.
  await Promise.race([pageServed, sleep(LONGEST_PAGE_WAIT_MS)])
  const [hosting, { CommandSchema }] = await Promise.all([import('./host'), import('../../shared/contract/commands')])
  host = await hosting.Host.load(window, profile)
  if (host) startListening({ schema: CommandSchema, command: execute, hello: host.greetPage })
  return host
}
