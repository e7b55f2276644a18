import { setTimeout as sleep } from 'node:timers/promises'
import { CANVAS_SIDE } from '../../shared/contract/page-size'
import { startRun } from '../../shared/play/run'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { boardThreadOf } from '../support/board-thread'
import { botRun } from '../support/recordings'
import { solve } from '../support/solve'
import { cpuPercent, interleave, median, memoryMb, quantile, report, reportRatio } from './measure'
import { launchMs, msUntil, openCommand, playGreedily, playPlanned, withApp, withEmptyWindow } from './stage'

const FRAME_MS = 1000 / 60

export async function launch(display) {
  const wholePages: number[] = []
  async function ours(app) {
    wholePages.push(await launchMs(app, ['page drawn']))
    return launchMs(app)
  }
  const times = await interleave(
    15,
    () => withApp(display, ours),
    () => withEmptyWindow(display, launchMs),
  )
  reportRatio('Launch to first drawn board', times, 'ms', 1.2)
  console.log(
    `       with the logo and the tiles: ${median(wholePages).toFixed(1)} ms, ${(median(wholePages) / times[1]).toFixed(2)}×`,
  )
}

const settledMemory = async ({ pid }) => (await sleep(4000), memoryMb(pid))

export async function memory(display) {
  const inPlay = async (app) => (await playGreedily(app.page, { seed: 1 }), settledMemory(app))
  reportRatio(
    'Memory in play',
    await interleave(
      3,
      () => withApp(display, inPlay),
      () => withEmptyWindow(display, settledMemory),
    ),
    'MB',
    1.2,
  )
}

export async function manyGames(display) {
  const late = await withApp(display, async ({ page, pid }) => {
    await playGreedily(page, { width: 8, height: 8, level: 10, giveUpAfter: 6 })
    const samples: number[] = []
    for (let games = 10; games <= 200; games += 10) {
      while ((await page.evaluate('gamesPlayed')) < games) await sleep(200)
      samples.push(memoryMb(pid))
    }
    const late = median(samples.slice(15))
    reportRatio('Memory in games 151–200, beside 51–100', [late, median(samples.slice(5, 10))], 'MB', 1.05)
    return late
  })
  const empty = await withEmptyWindow(display, settledMemory)
  reportRatio('Memory in games 151–200, beside the empty window', [late, empty], 'MB', 1.25)
}

export async function idle(display) {
  const SCRIPTS = {
    ready: '',
    paused: 'snake.changeDirection("up"); snake.togglePause()',
    over: 'snake.newGame({ level: 10 }); snake.changeDirection("up")',
  }
  await withApp(display, async ({ page, pid }) => {
    for (const [phase, script] of Object.entries(SCRIPTS)) {
      await page.evaluate(script)
      // Until the game has ended, and the collections that follow any work are done.
      await sleep(8000)
      const [percent] = await interleave(5, () => cpuPercent(pid, 4))
      report(`CPU when ${phase}`, `${percent.toFixed(1)}% of a core`, 'at most 1%', percent <= 1)
    }
  })
}

/** The least that an animation can cost: a frame is presented only if something in it has changed. */
const REPAINT_A_SQUARE = `{
  const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), { width: ${CANVAS_SIDE}, height: ${CANVAS_SIDE} }))
  const ctx = canvas.getContext('2d', { alpha: false })
  requestAnimationFrame(function paint(now) {
    ctx.fillStyle = 'hsl(' + now + ' 50% 50%)'
    ctx.fillRect(100, 100, 18, 18)
    requestAnimationFrame(paint)
  })
}`

export async function playing(display) {
  const cpuAfter =
    (begin) =>
    async ({ page, pid }) => (await begin(page), await sleep(3000), cpuPercent(pid, 8))
  const play = (page) => playPlanned(page, { seed: 1 })
  const [ours, bare] = await interleave(
    5,
    () => withApp(display, cpuAfter(play)),
    () =>
      withEmptyWindow(
        display,
        cpuAfter((page) => page.evaluate(REPAINT_A_SQUARE)),
      ),
  )
  reportRatio('CPU in play on 30×30, beside a window that repaints one square', [ours, bare], '% of a core', 1.4)
}

/** While the end of a run is being watched. */
const framesIn = (display, run, what) =>
  withApp(display, async ({ page }) => {
    const board = await boardThreadOf(page)
    await msUntil(page, openCommand(run), 'view.replay')
    await page.evaluate(`snake.send({ type: 'seek', to: ${run.game.steps - 400} })`)
    await sleep(1000)
    const rate = await board.evaluate(`new Promise((resolve) => {
      let frames = 0
      const startedAt = performance.now()
      const count = (now) => (now - startedAt < 8000 ? (frames++, requestAnimationFrame(count)) : resolve(frames / 8))
      requestAnimationFrame(count)
    })`)
    report(`Frames with ${what}`, `${rate.toFixed(1)} a second`, 'at least 58', rate >= 58)
  })

export async function frames(display) {
  // The solver's snake, which has far more bends than a swept one.
  const run = startRun({ ...DEFAULT_SETUP, width: 60, height: 60, level: 10 })
  solve(run, ({ snakes }) => snakes[0].length === 3500)
  await framesIn(display, run, 'a snake of 3,500 gliding on 60×60 at level 10')
  // The ones that draw most.
  const twists = ['prowlers', 'ice', 'dark', 'moult', 'echo', 'mice']
  const runs = Array.from({ length: 20 }, (_, seed) => botRun({ twists, foodCount: 5, level: 8, seed }, 700))
  await framesIn(
    display,
    runs.find(({ game }) => game.steps === 700),
    'six twists on 30×30 at level 8',
  )
}

export async function fastForward(display) {
  await withApp(display, async ({ page }) => {
    await page.evaluate(`window.gaps = []; let last; snake.subscribe(() => (last && gaps.push(performance.now() - last), (last = performance.now())))
      snake.newGame({ seed: 1 }); snake.send({ type: 'toggleAutopilot' })`)
    const seconds = (await msUntil(page, { type: 'toggleFastForward' }, 'view.outcome?.type === "won"')) / 1000
    const gap = quantile(await page.evaluate('gaps'), 0.99)
    report(
      'A whole 30×30 game, fast-forwarded',
      `${seconds.toFixed(1)} s, with a view every ${gap.toFixed(0)} ms at p99`,
      'under 60 s',
      seconds < 60,
    )
  })
}

export async function keys(display) {
  await withApp(display, async ({ page }) => {
    const board = await boardThreadOf(page)
    // The board's own frame callback is asked for first, so this one runs once the turn has been painted.
    await board.evaluate(`
      self.paintedAt = []
      addEventListener('message', ({ data }) => {
        if (JSON.stringify(data).includes('"direction"'))
          requestAnimationFrame(() => paintedAt.push(performance.timeOrigin + performance.now()))
      })`)
    await page.evaluate(`
      window.pressedAt = []
      addEventListener('keydown', (event) => pressedAt.push(performance.timeOrigin + event.timeStamp), true)
      snake.newGame({ rules: 'wrap', width: 30, height: 30, level: 6, seed: 1 })`)
    await display.xdotool('key', '--delay', '274', ...Array(50).fill(['Up', 'Right']).flat())
    const [pressedAt, paintedAt] = [await page.evaluate('pressedAt'), await board.evaluate('paintedAt')]
    const delays = pressedAt.map((at, key) => (paintedAt[key] ?? Infinity) - at)
    const p95 = quantile(delays, 0.95)
    report(
      `Key to painted frame, ${delays.length} real keys`,
      `p95 ${p95.toFixed(1)} ms`,
      'two frames, 33.3 ms',
      p95 <= 2 * FRAME_MS,
    )
  })
}

export async function drift(display) {
  await withApp(display, async ({ page }) => {
    const elapsed = await page.evaluate(`new Promise((resolve) => {
      let firstAt
      snake.subscribe(({ steps }) => (steps === 10 ? (firstAt = performance.now()) : steps === 610 && resolve(performance.now() - firstAt)))
      snake.newGame({ rules: 'wrap', level: 10, seed: 1 })
      snake.changeDirection('right')
    })`)
    const drift = Math.abs(elapsed - 600 * 35)
    report('Drift in 600 steps at level 10', `${drift.toFixed(1)} ms`, 'under one step, 35 ms', drift < 35)
  })
}
