import { app, Menu } from 'electron'
import { declareAppProtocol, servePage } from './app-protocol'
import { hostGame } from './host'
import { lockDown } from './lockdown'
import { PlayerProfile } from './profile'
import { bringToFront } from './window'

async function start(profile: PlayerProfile): Promise<void> {
  // The installer's appId, by which Windows ties the window to its shortcut.
  if (process.platform === 'win32') app.setAppUserModelId('app.greedsnake')
  Menu.setApplicationMenu(null)
  declareAppProtocol()
  lockDown()
  await Promise.all([app.whenReady(), profile.load()])

  servePage()
  const window = hostGame(profile)
  app.on('second-instance', () => bringToFront(window))
  app.on('window-all-closed', () => app.quit())
  app.once('will-quit', (event) => {
    event.preventDefault()
    void profile.folder.allWritten().then(() => setImmediate(() => app.quit()))
  })
}

const profile = new PlayerProfile(app.getPath('userData'), () => app.getPreferredSystemLanguages())
const isFirstInstance = app.requestSingleInstanceLock()
// A read-only folder cannot hold the lock, but neither can a second instance harm it.
if (!profile.folder.checkWritable() || isFirstInstance) void start(profile)
else app.quit()
