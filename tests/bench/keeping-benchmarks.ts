import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { DataFolder } from '../../electron/storage/data-folder'
import { SAVED_GAME_FORMAT } from '../../shared/modes/saved-game'
import { cutRecording } from '../../shared/play/recording'
import { advanceRun } from '../../shared/play/run'
import { dice } from '../support/dice'
import { openHousehold } from '../support/household'
import { hugePuzzleCode } from '../support/huge-puzzle'
import { killDuringSaves } from '../support/kill-during-saves'
import { killDuringSwitches } from '../support/kill-during-switches'
import { writeLongLists } from '../support/long-lists'
import { spiralAt, spiralRun } from '../support/recordings'
import { inScratchFolder } from '../support/scratch'
import { interleave, median, memoryMb, report, reportRatio } from './measure'
import { launchMs, msUntil, openCommand, withApp } from './stage'
import { writeVeteran } from './veteran'

const millionSteps = () => spiralRun(60, ({ steps }) => steps === 1e6)

export async function longReplay(display) {
  const command = openCommand(millionSteps())
  await withApp(display, async ({ page }) => {
    const openMs = await msUntil(page, command, 'view.replay')
    report('Opening a replay of a million steps', `${openMs.toFixed(0)} ms`, 'under 1 s', openMs < 1000)
    await page.evaluate('snake.togglePause()')
    const { below } = dice(1)
    const seeks: number[] = []
    while (seeks.length < 30) {
      const to = below(1e6)
      seeks.push(await msUntil(page, { type: 'seek', to }, `view.steps === ${to}`))
    }
    report(
      'The slowest of 30 seeks in it',
      `${Math.max(...seeks).toFixed(1)} ms`,
      'under 100 ms',
      Math.max(...seeks) < 100,
    )
  })
}

export const longSave = () =>
  inScratchFolder(async (path) => {
    const run = millionSteps()
    const folder = new DataFolder(path, { tell: console.error, withdraw() {} })
    const holdUps: number[] = []
    while (holdUps.length < 30) {
      advanceRun(run, [spiralAt(run.game.steps, 60)])
      const delays = monitorEventLoopDelay({ resolution: 1 })
      delays.enable()
      const startedAt = performance.now()
      folder.write('game.json', SAVED_GAME_FORMAT, {
        game: {
          id: 'long',
          recording: cutRecording(run.recording),
          occasion: { type: 'free' },
          countedSteps: 0,
          stops: 0,
        },
      })
      const callMs = performance.now() - startedAt
      await folder.allWritten()
      delays.disable()
      holdUps.push(Math.max(callMs, delays.max / 1e6))
    }
    report(
      'Hold-up of the clock by a save, a million steps in',
      `${median(holdUps).toFixed(1)} ms`,
      'under 5 ms',
      median(holdUps) < 5,
    )
  })

export const veteranLaunch = (display) =>
  inScratchFolder(async (data) => {
    writeVeteran(data)
    const times = await interleave(
      15,
      () => withApp(display, launchMs, { data }),
      () => withApp(display, launchMs),
    )
    reportRatio('Launch after 10,000 games of 100 kinds, beside a first launch', times, 'ms', 1.1)
  })

export const household = (display) =>
  inScratchFolder(async (data) => {
    const house = await openHousehold(data)
    for (let number = 2; number <= 8; number++) await house.run('addPlayer', { name: `Veteran ${number}` })
    for (const { folder } of house.profile.household.members) writeVeteran(folder.path)
    const times = await interleave(
      15,
      () => withApp(display, launchMs, { data }),
      () => withApp(display, launchMs),
    )
    reportRatio('Launch with eight veterans, beside a first launch', times, 'ms', 1.1)
    const switchMs = (page) =>
      page.evaluate(`new Promise((resolve) => {
        const nameOnShow = () => document.querySelector('.corner .own b').textContent
        const [before, startedAt] = [nameOnShow(), performance.now()]
        snake.send({ type: 'nextPlayer' })
        const check = () => nameOnShow() === before ? requestAnimationFrame(check) : setTimeout(() => resolve(performance.now() - startedAt))
        check()
      })`)
    await withApp(
      display,
      async ({ page }) => {
        await page.locator('.corner').waitFor()
        const switches: number[] = []
        while (switches.length < 16) switches.push(await switchMs(page))
        const slowest = Math.max(...switches)
        report(
          'A switch among them',
          `${median(switches).toFixed(0)} ms, and at worst ${slowest.toFixed(0)} ms`,
          'under 300 ms',
          slowest < 300,
        )
      },
      { data },
    )
  })

/** From the command to the first frame that shows a member of the list, in ms. */
const openingMs = (page, panel, member) =>
  page.evaluate(`new Promise((resolve) => {
    const startedAt = performance.now()
    snake.send({ type: 'showPanel', panel: '${panel}' })
    const check = () => document.querySelector('${member}') ? setTimeout(() => resolve(performance.now() - startedAt)) : requestAnimationFrame(check)
    check()
  })`)

export const longLists = (display) =>
  inScratchFolder(async (data) => {
    writeLongLists(data, { games: 500, stages: 2000 })
    const times = await interleave(
      15,
      () => withApp(display, launchMs, { data }),
      () => withApp(display, launchMs),
    )
    reportRatio('Launch with 500 shelved games and 2,000 stages, beside a first launch', times, 'ms', 1.1)
    for (const [panel, member] of Object.entries({
      shelf: '.shelved',
      workshop: '.my-stages canvas',
      records: 'tbody tr',
    })) {
      const growths: number[] = []
      async function measure({ page, pid }) {
        const [before, ms] = [memoryMb(pid), await openingMs(page, panel, member)]
        growths.push(memoryMb(pid) - before)
        return ms
      }
      const [ms] = await interleave(5, () => withApp(display, measure, { data }))
      report(
        `Opening ${panel} with them`,
        `${ms.toFixed(0)} ms, and ${median(growths).toFixed(0)} MB more`,
        'under 200 ms',
        ms < 200,
      )
    }
  })

export async function hugeSearch(display) {
  for (const [width, height, floor] of [
    [30, 30, '.'],
    [30, 30, '~'],
    [14, 12, '.'],
  ] as const) {
    await withApp(display, async ({ page, pid }) => {
      await msUntil(page, { type: 'openCode', text: hugePuzzleCode(width, height, floor) }, 'view.stage')
      await sleep(2000)
      const before = memoryMb(pid)
      let peak = before
      const watch = setInterval(() => (peak = Math.max(peak, memoryMb(pid))), 100)
      const ms = await msUntil(page, { type: 'hint' }, 'view.hint?.way')
      clearInterval(watch)
      await sleep(2000)
      const [most, kept] = [peak - before, memoryMb(pid) - before]
      report(
        `A hint on ${width}×${height} with “${floor}” for a floor`,
        `${(ms / 1000).toFixed(1)} s, at most ${most.toFixed(0)} MB more, and ${kept.toFixed(0)} MB afterwards`,
        'under 10 s and 256 MB; under 40 MB afterwards',
        ms < 10_000 && most < 256 && kept < 40,
      )
    })
  }
}

export const kills = (display) =>
  inScratchFolder(async (dataFolder) => {
    const games = await killDuringSaves({ env: display.env, dataFolder, kills: 1000 })
    report('1,000 kills around saves', `${games} finished games, none lost, no file unreadable`, 'none', true)
  })

export const switchKills = (display) =>
  inScratchFolder(async (dataFolder) => {
    const { arrived, absent } = await killDuringSwitches({ env: display.env, dataFolder, kills: 100 })
    const result = `${arrived} backups arrived whole, and ${absent} not at all`
    report('100 kills around switching and restoring', result, 'none in part', arrived + absent === 100)
  })
