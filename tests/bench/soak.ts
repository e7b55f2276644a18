// `npm run soak -- [--minutes 10] [--seed 1]`: random real keys, clicks and bridge commands. Linux only.
// The first half is broken up by kills and page crashes; the second is one unbroken run, in which memory is watched.
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { expect } from '@playwright/test'
import fc from 'fast-check'
import { electronPath } from '../../build/electron-runtime'
import { isPassing } from '../../shared/contract/notice'
import { PAGE } from '../../shared/contract/page-size'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { spawnApp } from '../support/app'
import { dice } from '../support/dice'
import { openDisplay } from '../support/display'
import { commands } from '../support/random-commands'
import { inScratchFolder } from '../support/scratch'
import { memoryMb, reportRatio } from './measure'

const ACTIONS_PER_BOUT = 100
const KEYS = [
  ...'Up Down Left Right w a s d '.repeat(3).trim().split(' '),
  ...'i j k l space p r z b f v m h n e 1 2 3 4 5 6 7 8 9 0 F2 ctrl+Return ctrl+p Delete ctrl+z ctrl+c ctrl+v plus minus Escape Return Tab Home End F1 ctrl+n ctrl+e ctrl+g ctrl+b ctrl+t ctrl+u ctrl+l'.split(
    ' ',
  ),
]

const { values } = parseArgs({
  options: { minutes: { type: 'string', default: '10' }, seed: { type: 'string', default: '1' } },
})
const halfMs = Number(values.minutes) * 30_000
const { roll, below, pick } = dice(Number(values.seed))
const display = await openDisplay()
const counts = { actions: 0, kills: 0, crashes: 0 }
let game

async function bout() {
  for (const command of fc.sample(commands, { seed: below(2 ** 31), numRuns: ACTIONS_PER_BOUT })) {
    const kind = roll()
    if (kind < 0.5) await display.xdotool('key', '--delay', String(below(120)), pick(KEYS))
    else if (kind < 0.65) await game.page.mouse.click(below(PAGE.width), below(PAGE.height))
    else await game.send(command)
    counts.actions++
  }
}

/** From whatever state it is in, a new game can be had, no dialog stays, and a real key moves the snake. */
async function expectNothingStuck() {
  await expect(async () => {
    await display.xdotool('key', 'Escape')
    await game.set({ snakeWaits: false, oneSwitch: false })
    await game.newGame({ ...DEFAULT_SETUP, seed: 1 })
    expect(await display.focusedTitle()).toBe('GreedSnake')
    await display.xdotool('key', 'Escape', 'Up')
    await game.page.waitForFunction(() => window.views.at(-1)!.steps >= 2, undefined, { timeout: 2000 })
  }).toPass({ timeout: 10_000 })
  const errorsInMain = game
    .log()
    .split('\n')
    .filter((line) => /^\s+at |Unhandled|Uncaught/.test(line))
  const fileNotices = (await game.profile()).notices.filter((notice) => !isPassing(notice))
  expect([...game.problems, ...errorsInMain, ...fileNotices]).toEqual([])
}

async function brokenHalf(start) {
  for (const until = Date.now() + halfMs; Date.now() < until;) {
    await bout()
    if (roll() < 0.5) {
      await game.kill()
      await start()
      counts.kills++
    } else {
      game = { ...game, ...(await game.crashPage()) }
      counts.crashes++
    }
    await bout()
    await expectNothingStuck()
  }
}

/** Garbage alone can double a process's memory between two collections, and would hide a leak. */
async function keptMemory() {
  await game.send({ type: 'pause' })
  const devtools = await game.page.context().newCDPSession(game.page)
  await devtools.send('Memory.simulatePressureNotification', { level: 'critical' })
  await game.page.requestGC()
  await devtools.detach()
  process.kill(game.pid, 'SIGUSR2')
  // Freed pages go back to the system in the background.
  await sleep(1000)
  return memoryMb(game.pid, 'Pss_Anon')
}

/** Gives the memory in use after each bout. */
async function unbrokenHalf() {
  const memory: number[] = []
  for (const until = Date.now() + halfMs; Date.now() < until;) {
    await bout()
    await expectNothingStuck()
    memory.push(await keptMemory())
  }
  return memory
}

const memory = await inScratchFolder(async (dataFolder) => {
  const command = [electronPath(), '--require', './tests/bench/collect-on-signal.cjs', '.']
  const start = async () => (game = await spawnApp({ env: display.env, dataFolder, command }))
  await start()
  return brokenHalf(start)
    .then(unbrokenHalf)
    .finally(() => game.quit())
}).finally(display.close)

console.log(
  `${counts.actions} actions, ${counts.kills} kills and ${counts.crashes} page crashes, with no error and nothing stuck`,
)
console.log(`Memory, MB: ${memory.map(Math.round).join(' ')}`)
// In the first third, fonts, dialogs and compiled code are still being loaded for the first time.
const third = Math.ceil(memory.length / 3)
// The allocators' slack comes and goes by more than the limit. A leak raises the floor.
reportRatio(
  'The least memory in the last third, beside the middle one',
  [Math.min(...memory.slice(-third)), Math.min(...memory.slice(third, 2 * third))],
  'MB',
  1.05,
)
