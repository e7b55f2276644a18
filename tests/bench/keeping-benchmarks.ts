import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { DataFolder } from '../../electron/storage/data-folder'
import { serialise } from '../../shared/formats/format'
import { RECORDS_FORMAT } from '../../shared/formats/records'
import { SAVED_GAME_FORMAT } from '../../shared/formats/saved-game'
import { cutRecording } from '../../shared/play/recording'
import { advanceRun } from '../../shared/play/run'
import { enterGames } from '../../shared/records/enter'
import { NO_RECORDS } from '../../shared/records/records'
import { RULE_SET_NAMES } from '../../shared/rules/rule-sets'
import { DEFAULT_SETUP, OFFERED_BOARDS } from '../../shared/rules/setup'
import { LEVELS } from '../../shared/rules/speed'
import { dice } from '../support/dice'
import { killDuringSaves } from '../support/kill-during-saves'
import { spiralAt, spiralRun } from '../support/recordings'
import { inScratchFolder } from '../support/scratch'
import { interleave, median, report, reportRatio } from './measure'
import { launchMs, msUntil, openCommand, withApp } from './stage'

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
    const folder = new DataFolder(path, console.error)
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
    const { pick, below } = dice(1)
    let records = NO_RECORDS
    for (let game = 0; game < 10_000; game++) {
      const setup = { ...DEFAULT_SETUP, rules: pick(RULE_SET_NAMES), ...pick(OFFERED_BOARDS), seed: game }
      records = enterGames(records, [
        {
          id: `g${game}`,
          setup,
          slowestLevel: pick(LEVELS),
          score: below(5000),
          length: 40,
          meals: 30,
          playMs: 60_000,
          won: false,
          endedAt: game,
        },
      ])
    }
    // As the game leaves it. A launch lists the replays, but opens none.
    for (const file of ['records.json', 'records.copy.json'])
      writeFileSync(join(data, file), serialise(RECORDS_FORMAT, records))
    mkdirSync(join(data, 'replays'))
    for (const { id } of records.entries) writeFileSync(join(data, 'replays', `${id}.snake`), '')
    const times = await interleave(
      15,
      () => withApp(display, launchMs, { data }),
      () => withApp(display, launchMs),
    )
    reportRatio('Launch after 10,000 games of 100 kinds, beside a first launch', times, 'ms', 1.1)
  })

export const kills = (display) =>
  inScratchFolder(async (dataFolder) => {
    const games = await killDuringSaves({ env: display.env, dataFolder, kills: 1000 })
    report('1,000 kills around saves', `${games} finished games, none lost, no file unreadable`, 'none', true)
  })
