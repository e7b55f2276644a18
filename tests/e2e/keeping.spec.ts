import { cpSync } from 'node:fs'
import { expect, test } from '../support/fixtures'
import { seedWithFoodAt } from '../support/game-page'
import { killDuringSaves } from '../support/kill-during-saves'
import { clippedTexts } from '../support/layout'
import { movesToFirstMeal, timelineOf } from '../support/recordings'

const SMALL = { rules: 'classic', width: 10, height: 10, level: 8 }

/** Runs up into the wall, eating a food that lies `rows` ahead. The sooner it is met, the higher the score. */
async function eatAndDie(game, rows) {
  await game.newGame({ ...SMALL, seed: seedWithFoodAt(SMALL, -10 * rows) })
  await game.press('ArrowUp')
  return game.sees({ phase: 'over' })
}

test('a quit mid-game loses no step, and the game goes on as it would have', async ({ launch }) => {
  const game = await launch()
  await game.newGame({ rules: 'wrap', level: 10, seed: 3 })
  await game.press('ArrowUp')
  await game.reaches(12)
  const window = await game.app.evaluateHandle(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0])
  const { steps: seen } = await game.view()
  await window.evaluate((window) => window.close())
  await game.exited

  const again = await launch()
  const { steps, setup, foods } = await again.sees({ phase: 'paused', level: 10 })
  expect(steps).toBeGreaterThanOrEqual(seen)
  expect(foods).toEqual(timelineOf({ setup, levels: [], moves: ['U'.repeat(steps)] }).ending.foods)
  await again.press('ArrowLeft')
  await again.reaches(steps + 1)
  expect((await again.records()).totals.games).toBe(0)
})

test('a kill mid-game costs two seconds at most', async ({ launch }) => {
  const game = await launch()
  await game.newGame({ rules: 'wrap', level: 5, seed: 3 })
  await game.press('ArrowUp')
  await game.reaches(22)
  const { steps, id } = await game.view()
  await game.kill()
  const resumed = await (await launch()).sees({ phase: 'paused', id })
  expect((steps - resumed.steps) * 150).toBeLessThanOrEqual(2000)
})

test('a data folder of format 1 opens whole', async ({ launch, dataFolder }) => {
  cpSync('tests/fixtures/format-1', dataFolder, { recursive: true })
  const game = await launch()
  await game.sees({ id: 'racing', phase: 'paused', steps: 150, level: 6, ghost: {} })
  expect(await game.profile()).toMatchObject({ language: 'vi', settings: { theme: 'lcd' }, notices: [] })
  await game.send({ type: 'watch', id: 'twists' })
  await game.sees({ replay: { finalScore: 121 } })
})

test('kills around saves lose no finished game and spoil no file', async ({ display, dataFolder }) => {
  expect(await killDuringSaves({ env: display.env, dataFolder, kills: 4 })).toBeGreaterThanOrEqual(4)
})

test('a record is celebrated, shown, kept, watched and, after asking, cleared', async ({ launch }) => {
  const game = await launch()
  const dialogs = await game.recordDialogs()
  const first = await eatAndDie(game, 5)
  await expect.poll(dialogs).toHaveLength(1)
  const second = await eatAndDie(game, 1)
  expect(second.snakes[0].score).toBeGreaterThan(first.snakes[0].score)
  await expect.poll(dialogs).toMatchObject([{}, { detail: expect.stringContaining('New record!') }])
  await expect(game.page.locator('.stat.shining')).toHaveText(`Best${second.snakes[0].score}`)
  await game.kill()

  const again = await launch()
  await expect(again.page.locator('.scores')).toHaveText(`Score0Best${second.snakes[0].score}`)
  await again.press('ControlOrMeta+b')
  const rows = again.page.locator('tbody tr')
  await expect(rows.locator('b')).toHaveText([second, first].map(({ snakes }) => String(snakes[0].score)))
  expect(await clippedTexts(again.page)).toEqual([])
  const [{ cells, score }] = first.snakes
  await rows.last().getByRole('button', { name: 'Watch' }).press('Enter')
  await again.sees({ phase: 'over', replay: { length: 6 }, snakes: [{ cells, score }] })

  await again.press('ControlOrMeta+b')
  await again.page.getByRole('button', { name: 'Clear records…' }).press('Enter')
  await expect(rows).toHaveCount(2)
  await again.page.getByRole('button', { name: 'Delete all' }).press('Enter')
  await expect(rows).toHaveCount(0)
})

test('a rewind after a death is practice: the death counts, and what follows sets no record', async ({ game }) => {
  await game.recordDialogs()
  await game.newGame({ level: 8, seed: seedWithFoodAt({}, -30) })
  await game.press('ArrowUp')
  const { snakes } = await game.sees({ phase: 'over', steps: 16 })
  await game.press('z')
  await game.sees({ phase: 'paused', steps: 6, assist: 'practice', snakes: [{ alive: true }] })
  await game.press('ArrowLeft')
  await game.sees({ phase: 'over' })
  expect(await game.records()).toMatchObject({
    entries: [{ score: snakes[0].score }, { assist: 'practice' }],
    totals: { games: 1 },
  })
})

test('racing the best game brings its seed and its ghost, also after a restart', async ({ launch }) => {
  const game = await launch()
  await game.recordDialogs()
  const { setup, snakes } = await eatAndDie(game, 1)
  await game.press('ControlOrMeta+g')
  await game.sees({ phase: 'ready', setup })
  await expect(game.page.locator('.prompt')).toContainText(`The score to beat is ${snakes[0].score}.`)

  await game.send({ type: 'setLevel', level: 7 })
  await game.pauseAt(2)
  await game.press('ArrowLeft')
  const { ghost } = await game.sees({ phase: 'paused' })
  expect(ghost!.snake!.cells[0]).toBe(35)
  await expect.poll(async () => (await game.colourAt(35)) === (await game.colourAt(33))).toBe(false)
  await game.quit()
  const again = await launch()
  const dialogs = await again.recordDialogs()
  await again.sees({ phase: 'paused', ghost })
  await again.press('ArrowLeft')
  await expect
    .poll(dialogs)
    .toMatchObject([{ detail: expect.stringContaining(`The ghost won by ${snakes[0].score}.`) }])
})

test('the daily game keeps today’s best and the streak', async ({ game }) => {
  await game.press('ControlOrMeta+t')
  await expect(game.page.locator('.prompt')).toContainText(/Daily Game.*Streak: 0/)
  await expect(game.page.getByLabel('Level')).toBeDisabled()
  const { daily, setup } = await game.view()
  // Each direction is stepped at once from a pause, so the moves need no timing.
  await game.page.evaluate((moves) => {
    for (const direction of moves) {
      window.snake.changeDirection(direction)
      window.snake.send({ type: 'pause' })
    }
  }, movesToFirstMeal(setup))
  await game.press('ControlOrMeta+t')
  await expect(game.page.locator('.prompt')).toContainText('Streak: 1')
  const records = await game.records()
  expect(records.daily).toEqual({ date: daily, streak: 1, best: records.entries[0].score })
})
