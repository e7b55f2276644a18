import { app } from 'electron'
import { DEV_SERVER } from './app-protocol'

/** No navigation, new windows, permissions, downloads or network. Must be called before the app is ready. */
export function lockDown(): void {
  // Looking for a proxy is a network request too.
  app.commandLine.appendSwitch('no-proxy-server')

  app.on('session-created', (session) => {
    // Without this, Electron fetches a spelling dictionary at start, even with spell checking off.
    session.setSpellCheckerLanguages([])
    session.setPermissionCheckHandler(() => false)
    session.setPermissionRequestHandler((_page, _permission, answer) => answer(false))
    session.on('will-download', (event) => event.preventDefault())
    if (DEV_SERVER) return
    session.webRequest.onBeforeRequest({ urls: ['*://*/*', 'ws://*/*', 'wss://*/*'] }, (_, answer) =>
      answer({ cancel: true }),
    )
  })

  app.on('web-contents-created', (_, page) => {
    page.setWindowOpenHandler(() => ({ action: 'deny' }))
    page.on('will-navigate', (event) => {
      if (!DEV_SERVER || !event.url.startsWith(DEV_SERVER)) event.preventDefault()
    })
  })
}
