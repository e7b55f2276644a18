import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { promisify } from 'node:util'
import { _electron, chromium, expect } from '@playwright/test'
import { SANDBOX_ARGS } from '../../build/commands'
import { electronPath } from '../../build/electron-runtime'
import { holdPage } from './game-page'
import { pacingOf } from './pacing'

function collectErrors(page, problems: string[]) {
  page.on('pageerror', (error) => problems.push(error.stack ?? error.message))
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()))
}

/** The built app, with its main process within Playwright's reach. */
export async function launchApp({ env, dataFolder, args = [] as string[] }) {
  const app = await _electron.launch({ args: ['.', `--user-data-dir=${dataFolder}`, ...args], env, colorScheme: null })
  const page = await app.firstWindow()
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'no-preference' })
  const problems: string[] = []
  collectErrors(page, problems)
  const child = app.process()
  const exited = once(child, 'exit')
  const game = await holdPage(page)
  return {
    ...game,
    ...pacingOf(app, game),
    app,
    problems,
    exited,
    quit: () => app.close(),
    async kill() {
      process.kill(await app.evaluate(async () => process.pid), 'SIGKILL')
      await exited
    },
    /** Starts the app again on the same data, as a double-click does. Resolves when that second instance has ended. */
    startAgain: (...args) =>
      promisify(execFile)(electronPath(), ['.', ...SANDBOX_ARGS, `--user-data-dir=${dataFolder}`, ...args], { env }),
    /** Moves the main process's calendar by so many days. Windows would ignore a time zone in the environment. */
    moveDate: (days) =>
      app.evaluate(async (_, days) => {
        const Real = Date
        globalThis.Date = new Proxy(Real, {
          construct: (_, parts: [number]) => new Real(parts[0] ?? Real.now() + days * 86_400_000),
        })
      }, days),
    /** Answers native message boxes with Esc, without showing them, and returns a reader of their options. */
    async recordDialogs() {
      const shown = await app.evaluateHandle(async ({ dialog }) => {
        const shown: object[] = []
        dialog.showMessageBox = (_window, options?) => {
          shown.push({ ...options, signal: undefined })
          return Promise.resolve({ response: options.cancelId, checkboxChecked: false })
        }
        return shown
      })
      return () => shown.evaluate(async (shown) => shown)
    },
  }
}

/**
 * An app started as a player starts it: Playwright's launcher fakes focus and switches off background work,
 * and cannot attach to a packaged app at all. `command` is the program and its first arguments.
 */
export async function startProcess({
  env,
  dataFolder,
  command = [electronPath(), '.'],
  args = [] as string[],
  cwd = '.',
}) {
  const [program, ...first] = command
  const flags = [...SANDBOX_ARGS, `--user-data-dir=${dataFolder}`, '--remote-debugging-port=0']
  const child = spawn(program, [...first, ...flags, ...args], { env, cwd, stdio: ['ignore', 'ignore', 'pipe'] })
  const exited = once(child, 'exit')
  let log = ''
  const address = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      const found = /ws:\/\/\S+(?=\s)/.exec((log += chunk))
      if (found) resolve(found[0])
    })
    void exited.then(() => reject(new Error(`The app ended at its start:\n${log}`)))
  })
  const end = async (signal) => {
    child.kill(signal)
    await exited
  }
  return { address, pid: child.pid!, log: () => log, quit: () => end('SIGTERM'), kill: () => end('SIGKILL') }
}

export async function connectTo(address) {
  const browser = await chromium.connectOverCDP(address, { noDefaults: true })
  const [context] = browser.contexts()
  return { browser, page: context.pages()[0] ?? (await context.waitForEvent('page')) }
}

export async function spawnApp(options) {
  const started = await startProcess(options)
  const problems: string[] = []
  const connect = async () => {
    const { browser, page } = await connectTo(started.address)
    collectErrors(page, problems)
    // Playwright fakes the page's focus on every connection, `noDefaults` or not.
    const devtools = await page.context().newCDPSession(page)
    await devtools.send('Emulation.setFocusEmulationEnabled', { enabled: false })
    return { browser, ...(await holdPage(page)) }
  }
  const first = await connect()
  const devtools = await first.browser.newBrowserCDPSession()
  const renderers = async () =>
    (await devtools.send('SystemInfo.getProcessInfo')).processInfo.filter(({ type }) => type === 'renderer')
  /** Kills the page's process, and takes hold of the page that comes back. */
  async function crashPage() {
    const [{ id }] = await renderers()
    process.kill(id, 'SIGKILL')
    await expect.poll(async () => (await renderers()).some((renderer) => renderer.id !== id)).toBe(true)
    return connect()
  }
  return { ...started, ...first, problems, crashPage }
}
