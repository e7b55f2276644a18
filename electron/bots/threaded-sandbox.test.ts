import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { sourceSandbox } from '../../build/source-sandbox'
import { gameStateOf } from '../../shared/lab/game-state'
import { startRun } from '../../shared/play/run'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { cycling, moving } from '../../tests/support/sample-bots'
import { WATCHDOG_MS } from './limits'
import { ThreadedSandbox } from './threaded-sandbox'

const state = gameStateOf(startRun(DEFAULT_SETUP).game, 0)
/** One call of a built-in, which would take days. */
const STUCK = moving('Array.prototype.includes.call({ length: 2 ** 50 }, 1)')

afterEach(() => vi.useRealTimers())

async function loaded(source) {
  const sandbox = sourceSandbox()
  onTestFinished(() => sandbox.stop())
  await sandbox.load(source, 1)
  return sandbox
}

test('no thread is started before a bot is loaded', () => {
  const startWorker = vi.fn()
  new ThreadedSandbox(startWorker, '').stop()
  expect(startWorker).not.toHaveBeenCalled()
})

test('the watchdog ends a bot that is stuck in a built-in, and the next bot runs', async () => {
  const sandbox = await loaded(STUCK)
  vi.useFakeTimers()
  const reply = sandbox.call('move', state)
  vi.advanceTimersByTime(WATCHDOG_MS)
  expect((await reply).fault?.type).toBe('endless')
  await sandbox.load(cycling('up'), 1)
  expect((await sandbox.call('move', state)).answer).toEqual({ move: 'up' })
})

test('the watchdog tells the line where the bot was last seen', async () => {
  // On one line, since the thread may not have begun `move` by the time that the clock is put forward.
  const sandbox = await loaded(`\n\nexport function start() {} ${STUCK}`)
  await sandbox.call('start', state)
  vi.useFakeTimers()
  const reply = sandbox.call('move', state)
  vi.advanceTimersByTime(WATCHDOG_MS)
  expect((await reply).fault).toEqual({ type: 'endless', line: 3 })
})

test.each(['stopped', 'asked again'])('a request is never answered once its sandbox is %s', async (how) => {
  const sandbox = await loaded(cycling('down'))
  const answered = vi.fn()
  void sandbox.call('move', state).then(answered)
  if (how === 'stopped') sandbox.stop()
  expect(await sandbox.load(cycling('up'), 1)).toEqual({ logs: [] })
  expect((await sandbox.call('move', state)).answer).toEqual({ move: 'up' })
  expect(answered).not.toHaveBeenCalled()
})

test('a call after a fault is the caller’s mistake, and leaves the sandbox usable', async () => {
  const sandbox = await loaded('let x = ;')
  await expect(sandbox.call('move', state)).rejects.toThrow('No bot is loaded')
  expect(await sandbox.load(cycling('up'), 1)).toEqual({ logs: [] })
})
