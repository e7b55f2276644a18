import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Command } from '../../shared/contract/commands'
import { followProfileNatively } from '../shell/native-look'
import { openWindow } from '../shell/window'
import type { PlayerProfile } from '../storage/profile'
import type { Host } from './host'
import { listenToPage } from './ipc'

/** Opens the window first. The model and the player's files are loaded while its page starts. */
export async function launch(profile: PlayerProfile): Promise<Host> {
  const startListening = listenToPage()
  let host: Host | undefined = undefined
  const execute = (command: Command) => host?.execute(command)
  followProfileNatively(profile, execute)
  const window = openWindow(profile)
  // Lets the page's process be started first.
  await nextTurn()
  const [{ loadHost }, { CommandSchema }] = await Promise.all([
    import('./host'),
    import('../../shared/contract/commands'),
  ])
  host = await loadHost(window, profile)
  startListening({ schema: CommandSchema, command: execute, hello: host.greetPage })
  return host
}
