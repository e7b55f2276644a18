import { electronPath, ensureElectron } from './electron-runtime'
import { ensurePackages, ensureSandbox, NEEDS_TO_PLAY, type Need } from './system-packages'

/** Gets Electron and, on Linux, the system packages that it and `extraNeeds` call for. */
export function prepareMachine(extraNeeds: Need[] = []): void {
  ensureElectron()
  if (process.platform !== 'linux') return
  ensurePackages([...NEEDS_TO_PLAY, ...extraNeeds], electronPath())
  ensureSandbox(electronPath())
}
