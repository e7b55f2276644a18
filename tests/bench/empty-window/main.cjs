// What Electron costs before any game: a window of the same size, with a menu and one word.
const { app, BrowserWindow } = require('electron')

app.on('session-created', (session) => session.setSpellCheckerLanguages([]))
app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1000, height: 648, useContentSize: true }).loadFile(`${__dirname}/index.html`))
