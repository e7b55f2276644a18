import { cpSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { electronPath } from '../../build/electron-runtime'
import { serialise } from '../../shared/formats/format'
import { REPLAY_FORMAT } from '../../shared/formats/replay'
import { createBot } from '../../shared/pilots/bots'
import { chartOf, sightOf } from '../../shared/pilots/pilot'
import { DIRECTION_OF } from '../../shared/play/recording'
import { advanceRun, startRun } from '../../shared/play/run'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { connectTo, startProcess } from '../support/app'
import { inScratchFolder } from '../support/scratch'

/** Runs `measure` on a newly started app. `data` is a folder to copy as the player's data. */
export const withApp = (display, measure, { app = '.', data = '' } = {}) =>
  inScratchFolder(async (dataFolder) => {
    if (data) cpSync(data, dataFolder, { recursive: true })
    const startedAt = Date.now()
    const { address, pid, quit } = await startProcess({ env: display.env, dataFolder, command: [electronPath(), app] })
    try {
      // Attaching any sooner would slow down the launch that is being measured.
      await sleep(1500)
      const { page } = await connectTo(address)
      return await measure({ page, pid, startedAt, dataFolder })
    } finally {
      await quit()
    }
  })

export const withEmptyWindow = (display, measure) =>
  withApp(display, measure, { app: 'tests/bench/empty-window/main.cjs' })

/** Until the page's first frame and, if it has a board, the board's first frame are both painted. */
export const launchMs = async ({ page, startedAt }, marks = ['board drawn']) =>
  (await page.evaluate(`performance.timeOrigin + Math.max(
    ...['first-contentful-paint', ...(window.snake ? ${JSON.stringify(marks)} : [])].map((name) => performance.getEntriesByName(name)[0].startTime)
  )`)) - startedAt

/** Plays from inside the page as a person would: toward the food, round obstacles, and again after a death. */
export const playGreedily = (page, setup) =>
  page.evaluate(`
    window.gamesPlayed = 0
    let lastStep
    window.stopPlaying = snake.subscribe(({ phase, steps, width, height, foods, snakes: [{ cells, heading }] }) => {
      if (phase === 'over' && lastStep !== -1) return gamesPlayed++, (lastStep = -1), snake.newGame()
      if (phase === 'over' || steps === lastStep) return
      lastStep = steps
      const [x, y] = [cells[0] % width, Math.floor(cells[0] / width)]
      const distance = ([, x, y]) => Math.abs(x - (foods[0] % width)) + Math.abs(y - Math.floor(foods[0] / width))
      const [best] = [['up', x, y - 1], ['down', x, y + 1], ['left', x - 1, y], ['right', x + 1, y]]
        .filter(([, x, y]) => x >= 0 && y >= 0 && x < width && y < height && !cells.includes(y * width + x))
        .sort((a, b) => distance(a) - distance(b))
      const turns = best?.[0] !== heading && steps < ${setup.giveUpAfter ?? Infinity}
      if (best && (turns || steps === 0)) snake.changeDirection(best[0])
    })
    lastStep = undefined
    snake.newGame(${JSON.stringify({ ...setup, giveUpAfter: undefined })})
    undefined`)

/** Sends a command from inside the page, and gives the ms until a view passes `test`. */
export const msUntil = (page, command, test) =>
  page.evaluate(`new Promise((resolve) => {
    const command = ${JSON.stringify(command)}
    const startedAt = performance.now()
    snake.subscribe((view) => (${test}) && resolve(performance.now() - startedAt))
    snake.send(command)
  })`)

export const openCommand = ({ recording }) => ({
  type: 'openDropped',
  name: 'long.snake',
  content: serialise(REPLAY_FORMAT, recording),
})

/** Presses the medium bot's turns, worked out beforehand, so that the player's own thinking is no part of what is measured. */
export function playPlanned(page, changes) {
  const run = startRun({ ...DEFAULT_SETUP, ...changes })
  const bot = createBot('medium', chartOf(run.game), 0)
  while (run.game.steps < 300 && !run.game.outcome) advanceRun(run, [bot.choose(sightOf(run.game))])
  return page.evaluate(`{
    const ways = ${JSON.stringify([...run.recording.moves[0]].map((letter) => DIRECTION_OF[letter]))}
    snake.newGame(${JSON.stringify(changes)})
    snake.changeDirection(ways[0])
    snake.subscribeToPatches((patches) => {
      const steps = patches.get('view')?.fields?.steps?.whole
      if (steps && ways[steps] !== ways[steps - 1]) snake.changeDirection(ways[steps])
    })
    undefined
  }`)
}
