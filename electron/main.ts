import { app, Menu } from 'electron'
import { surviveFaults } from './host/faults'
import { launch } from './host/launch'
import { declareAppProtocol } from './shell/app-protocol'
import { keepFootprintSmall } from './shell/footprint'
import { handOver, type Handover } from './shell/instance'
import { lockDown } from './shell/lockdown'
import { replayArgument } from './shell/replay-files'
import { bringToFront } from './shell/window'
import { PlayerProfile } from './storage/profile'

function start(profile: PlayerProfile, { replay }: Handover): void {
  // The installer's appId, by which Windows ties the window to its shortcut.
  if (process.platform === 'win32') app.setAppUserModelId('app.greedsnake')
  Menu.setApplicationMenu(null)
  declareAppProtocol()
  lockDown()
  keepFootprintSmall()

  const hosting = Promise.all([app.whenReady(), profile.load()]).then(() => launch(profile))
  surviveFaults(profile, hosting)
  const comeForward = (replay?: string) =>
    void hosting.then((host) => {
      if (!host) return
      bringToFront(host.window)
      if (replay) host.openFile(replay)
    })

  if (replay) comeForward(replay)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    comeForward(path)
  })
  app.on('second-instance', (_event, _argv, _folder, handover) => comeForward((handover as Handover | null)?.replay))
  app.on('window-all-closed', () => app.quit())
  // Windows sends no `will-quit` at log-off. It waits for a program that objects, so the game does until it has saved.
  app.on('browser-window-created', (_, window) => {
    window.on('query-session-end', (event) => {
      event.preventDefault()
      app.quit()
    })
    window.on('session-end', () => app.quit())
  })
  app.once('will-quit', (event) => {
    event.preventDefault()
    void hosting
      .then((host) => host?.settle() ?? profile.household.allWritten())
      .finally(() => setImmediate(() => app.quit()))
  })
}

const profile = new PlayerProfile(app.getPath('userData'), () => app.getPreferredSystemLanguages())
const handover: Handover = { replay: replayArgument(process.argv) }
if (handOver(handover, profile.household.first.folder)) app.quit()
else start(profile, handover)
