// Work in proportion: what a long game or a long history costs.
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { DataFolder } from '../../electron/storage/data-folder'
import { RecordBook } from '../../electron/storage/record-book'
import { serialise } from '../../shared/formats/format'
import { RECORDS_FORMAT } from '../../shared/formats/records'
import { KEPT_REPLAY_FORMAT } from '../../shared/formats/replay'
import { SAVED_GAME_FORMAT } from '../../shared/modes/saved-game'
import { advanceRun, startRun } from '../../shared/play/run'
import { enterGames } from '../../shared/records/enter'
import { NO_RECORDS } from '../../shared/records/records'
import { DIRECTIONS } from '../../shared/rules/board'
import { Tile } from '../../shared/rules/game'
import { lookAhead } from '../../shared/rules/movement'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { TWIST_NAMES } from '../../shared/rules/twists'
import { launchApp } from '../support/app'
import { dice } from '../support/dice'
import { hungryMove, spiralRun } from '../support/recordings'
import { inScratchFolder } from '../support/scratch'
import { interleave, median, report, reportRatio } from './measure'
import { msUntil, openCommand, withApp } from './stage'

const LONGEST = 5_000_000

/** It eats until a thousand walls have grown. The snake then keeps moving, as far as it can without eating. */
function crowdedRun() {
  const run = startRun({ ...DEFAULT_SETUP, width: 120, height: 120, foodCount: 5, twists: TWIST_NAMES.slice(0, 5) })
  const { game } = run
  const [snake] = game.snakes
  const { pick, roll } = dice(1)
  while (game.meals < 2000) advanceRun(run, [hungryMove(game, snake, roll)])
  while (game.steps < LONGEST) {
    const ways = DIRECTIONS.filter((way) =>
      [Tile.free, Tile.floor].includes(game.grid[lookAhead(game, snake, way)!] as never),
    )
    const straight = ways.includes(snake.heading) && roll() < 0.9
    advanceRun(run, [straight ? snake.heading : (pick(ways) ?? snake.heading)])
  }
  return run
}

export async function crowdedReplay(display) {
  const crowded = crowdedRun()
  const open = (run) => () => withApp(display, ({ page }) => msUntil(page, openCommand(run), 'view.replay'))
  const times = await interleave(3, open(crowded), open(spiralRun(120, ({ steps }) => steps === LONGEST)))
  reportRatio(
    `Opening 5 million steps with five twists and ${crowded.game.items.size} items, beside a plain game`,
    times,
    'ms',
    3,
  )
}

function savedGame(data, recording, more = {}) {
  const game = { id: 'long', recording, occasion: { type: 'free' as const }, countedSteps: 0, stops: 0, ...more }
  writeFileSync(join(data, 'game.json'), serialise(SAVED_GAME_FORMAT, { game }))
}

export const heldRewind = (display) =>
  inScratchFolder(async (data) => {
    savedGame(data, spiralRun(60, ({ steps }) => steps === 500_000).recording)
    const measure = async ({ page }) => {
      await page.evaluate(`window.pressed = []; window.rewound = []
        addEventListener('keydown', (event) => pressed.push(event.timeStamp), true)
        addEventListener('keyup', (event) => (window.upAt = event.timeStamp))
        let last = 500000
        snake.subscribe(({ steps }) => steps < last && ((last = steps), rewound.push(performance.now())))`)
      await display.xdotool('keydown', 'z', 'sleep', '2.5', 'keyup', 'z')
      await sleep(2000)
      const { pressed, rewound, upAt } = await page.evaluate('({ pressed, rewound, upAt })')
      // The last press may itself come just before the key is up.
      const late = rewound.filter((at) => at > Math.max(upAt, pressed.at(-1) + 1000 / 60)).length
      const slowest = Math.max(...rewound.map((at, index) => at - pressed[index]))
      report(
        'Holding Z, 500,000 steps in',
        `${late} of ${rewound.length} rewinds after the key is up; the slowest took ${slowest.toFixed(0)} ms`,
        'none',
        late === 0 && rewound.length > 20,
      )
    }
    await withApp(display, measure, { data })
  })

export async function largeGhost(display) {
  const run = spiralRun(60, ({ steps }) => steps === 1_400_000)
  run.recording.levels = Array.from({ length: 1_250_000 }, (_, step) => [step, 4 + (step % 2)])
  const command = openCommand(run)
  await withApp(display, async ({ page, dataFolder }) => {
    await msUntil(page, command, 'view.replay')
    await msUntil(page, { type: 'race' }, 'view.ghost')
    await page.evaluate('snake.changeDirection("right")')
    const sizes = new Map()
    for (
      let steps = 0;
      steps < 41;
      steps = await page.evaluate('new Promise((done) => snake.subscribe((view) => done(view.steps)))')
    ) {
      for (const name of readdirSync(dataFolder, { recursive: true, encoding: 'utf8' }).filter((name) =>
        /\.(json|snake)$/.test(name),
      )) {
        const { size, mtimeMs } = statSync(join(dataFolder, name))
        sizes.set(`${name} ${mtimeMs}`, size)
      }
      await sleep(100)
    }
    const written = [...sizes.values()].reduce((sum, size) => sum + size)
    reportRatio(
      'Written in 41 steps of a race, beside the size of its ghost',
      [written / 1e6, command.content.length / 1e6],
      'MB',
      1.01,
    )
  })
}

/** `count` setups, no two of a kind. */
const kinds = (count) =>
  Array.from({ length: count }, (_, kind) => ({
    ...DEFAULT_SETUP,
    rules: 'wrap' as const,
    width: 8 + (kind % 100),
    height: 8 + Math.floor(kind / 100),
  }))

export async function rebuilding() {
  const rebuild = (count) => () =>
    inScratchFolder(async (path) => {
      mkdirSync(join(path, 'replays'))
      for (const [index, setup] of kinds(count).entries()) {
        const run = startRun(setup)
        while (run.game.meals < 3 && !run.game.outcome) advanceRun(run, [hungryMove(run.game, run.game.snakes[0])])
        writeFileSync(
          join(path, `replays/g${index}.snake`),
          serialise(KEPT_REPLAY_FORMAT, { ...run.recording, kept: { endedAt: index } }),
        )
      }
      const folder = new DataFolder(path, { tell() {}, withdraw() {} })
      const startedAt = performance.now()
      const { entries } = await new RecordBook(folder).load()
      const ms = performance.now() - startedAt
      await folder.allWritten()
      if (entries.length !== count) throw new Error(`${entries.length} of ${count} records were rebuilt`)
      return ms
    })
  reportRatio('Rebuilding 4,000 records, beside 1,000', await interleave(3, rebuild(4000), rebuild(1000)), 'ms', 4.5)
}

export async function manyKinds(display) {
  for (const count of [100, 3000]) {
    await inScratchFolder(async (dataFolder) => {
      const entries = kinds(count).flatMap((setup, kind) =>
        Array.from({ length: 10 }, (_, rank) => ({
          id: `g${kind}-${rank}`,
          setup,
          slowestLevel: 4,
          score: 50 + rank,
          length: 40,
          meals: 30,
          playMs: 60_000,
          won: false,
          endedAt: kind,
        })),
      )
      const text = serialise(RECORDS_FORMAT, enterGames(NO_RECORDS, entries))
      for (const file of ['records.json', 'records.copy.json']) writeFileSync(join(dataFolder, file), text)
      const { app, page, quit } = await launchApp({ env: display.env, dataFolder })
      // Until the page has taken in the records, it has one of the two cores.
      await sleep(1500)
      const holdUps: number[] = []
      while (holdUps.length < 15) {
        const longestGap = app.evaluate(`new Promise((resolve) => {
          let [last, longest] = [performance.now(), 0]
          const timer = setInterval(() => ((longest = Math.max(longest, performance.now() - last)), (last = performance.now())), 1)
          setTimeout(() => (clearInterval(timer), resolve(longest)), 900)
        })`)
        await page.evaluate('snake.changeDirection("up"); snake.newGame()')
        holdUps.push((await longestGap) as number)
      }
      await quit()
      const worst = Math.max(...holdUps)
      report(
        `Hold-up of the clock by the end of a game, with ${count} full tables`,
        `median ${median(holdUps).toFixed(1)} ms, worst of 15 ${worst.toFixed(1)} ms`,
        'a median under 20 ms',
        median(holdUps) < 20,
      )
    })
  }
}
