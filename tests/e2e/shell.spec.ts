import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { SANDBOX_ARGS } from '../../build/commands'
import { electronPath } from '../../build/electron-runtime'
import { expect, test } from '../support/fixtures'

test('there is one fixed window, and its menu has none of a browser’s items', async ({ game }) => {
  const facts = await game.app.evaluate(async ({ BrowserWindow, Menu }) => ({
    windows: BrowserWindow.getAllWindows().map((window) => [
      window.getTitle(),
      window.isResizable(),
      window.isFullScreenable(),
    ]),
    roles: Menu.getApplicationMenu()!.items.flatMap((menu) => menu.submenu!.items.flatMap((item) => item.role ?? [])),
  }))
  expect(facts.windows).toEqual([['GreedSnake', false, false]])
  // macOS needs more of them for its usual keys.
  const allowed = /^(quit|hide|minimize|close|undo|redo|cut|copy|paste|selectall)$/i
  expect(facts.roles.filter((role) => !allowed.test(role))).toEqual([])
  expect(facts.roles).toContain('quit')
})

test('malformed commands change nothing', async ({ game }) => {
  const before = await game.view()
  await game.page.evaluate(() => {
    const snake = window.snake as unknown as Record<string, (...args) => void>
    for (const junk of [
      null,
      7.5,
      NaN,
      'sideways',
      [],
      () => {},
      { width: 5 },
      { level: 11 },
      { rules: 'x' },
      { colour: 1 },
    ]) {
      snake.changeDirection(junk)
      snake.changeDirection('up', junk)
      snake.newGame(junk)
      snake.send(junk)
    }
    snake.changeDirection('up', 3)
    snake.send({ type: 'showPanel', panel: 'help' })
  })
  expect(await game.sees({ panel: 'help' })).toEqual({ ...before, panel: 'help' })
})

test('the page has no Node, network, inline script, permissions, new windows or navigation', async ({ launch }) => {
  const { page, app, problems } = await launch()
  const attempts = await page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.injected = true' }))
    const refused = new Promise((resolve) =>
      addEventListener(
        'securitypolicyviolation',
        (event) => event.violatedDirective === 'connect-src' && resolve(true),
      ),
    )
    void fetch(location.href).catch(() => {})
    return {
      node: 'require' in window || 'process' in window,
      injected: 'injected' in window,
      fetchRefused: await refused,
      permission: await Notification.requestPermission(),
      opened: window.open('about:blank'),
    }
  })
  expect(attempts).toEqual({ node: false, injected: false, fetchRefused: true, permission: 'denied', opened: null })
  const wasStopped = await app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    void webContents.executeJavaScript('location.href = "app://greedsnake/elsewhere.html"')
    return new Promise((resolve) => webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)))
  })
  expect(wasStopped).toBe(true)
  expect(page.url()).toBe('app://greedsnake/index.html')
  for (const problem of problems.splice(0)) expect(problem).toMatch(/Content Security Policy/)
})

test('a second instance hands over to the first and ends', async ({ game }) => {
  const told = await game.app.evaluateHandle(async ({ app }) => ({
    event: new Promise((resolve) => app.once('second-instance', () => resolve(true))),
  }))
  await game.startAgain()
  expect(await told.evaluate(({ event }) => event)).toBe(true)
  expect(game.app.windows()).toHaveLength(1)
})

test('a window that is closed before the model has loaded ends the app without a fault', async ({
  display,
  dataFolder,
}) => {
  const closer = join(dataFolder, 'close-at-once.cjs')
  writeFileSync(
    closer,
    "require('electron').app.on('browser-window-created', (_, window) => setImmediate(() => window.destroy()))",
  )
  const args = ['-r', closer, '.', ...SANDBOX_ARGS, `--user-data-dir=${dataFolder}`]
  const { stderr } = await promisify(execFile)(electronPath(), args, {
    env: display.env,
    timeout: 20_000,
    killSignal: 'SIGKILL',
  })
  expect(stderr).not.toContain('destroyed')
})

test('a crashed page comes back with the game paused where it was', async ({ spawn }) => {
  const game = await spawn()
  const { setup } = await game.newGame({ rules: 'wrap', level: 1 })
  await game.press('ArrowUp')
  await game.reaches(1)
  const again = await game.crashPage()
  const view = await again.sees({ phase: 'paused', setup })
  await again.press('ArrowLeft')
  await again.reaches(view.steps + 1)
})

test('the machine going to sleep pauses', async ({ game }) => {
  await game.newGame({ rules: 'wrap' })
  await game.press('ArrowUp')
  await game.sees({ phase: 'playing' })
  await game.app.evaluate(async ({ powerMonitor }) => void setImmediate(() => powerMonitor.emit('suspend')))
  await game.sees({ phase: 'paused' })
})

test('the menu pauses when only its root is told that it opens, as on macOS', async ({ game }) => {
  await game.newGame({ rules: 'wrap' })
  await game.press('ArrowUp')
  await game.sees({ phase: 'playing' })
  await game.app.evaluate(
    async ({ Menu }) => void setImmediate(() => Menu.getApplicationMenu()!.emit('menu-will-show')),
  )
  await game.sees({ phase: 'paused' })
})

test('a log-off, as Windows announces it, saves the game', async ({ launch }) => {
  const game = await launch()
  await game.newGame({ rules: 'wrap', level: 10 })
  await game.press('ArrowUp')
  await game.reaches(5)
  await game.app.evaluate(async ({ BrowserWindow }) => {
    const event = { preventDefault: () => {} }
    setImmediate(() => BrowserWindow.getAllWindows()[0].emit('query-session-end', event))
  })
  await game.exited
  expect((await (await launch()).sees({ phase: 'paused' })).steps).toBeGreaterThanOrEqual(5)
})
