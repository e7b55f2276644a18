import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { serialise } from '../../shared/formats/format'
import { RECORDS_FORMAT } from '../../shared/formats/records'
import { en } from '../../shared/messages/en'
import { dateOfDay, dayNumber } from '../../shared/play/daily'
import { NO_RECORDS } from '../../shared/records/records'
import { dayLabel } from '../../shared/wording/names'
import { writeVeteran } from '../bench/veteran'
import { expect, test } from '../support/fixtures'
import { seedWithFoodAt } from '../support/game-page'
import { killDuringSaves } from '../support/kill-during-saves'
import { clippedTexts, settle } from '../support/layout'
import { writeLongLists } from '../support/long-lists'
import { botsWayToFirstMeal, timelineOf } from '../support/recordings'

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
  const window = await game.app.evaluateHandle(async ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0])
  const { steps: seen } = await game.view()
  await window.evaluate(async (window) => void setImmediate(() => window.close()))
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
  await game.sees({ id: 'racing', phase: 'paused', steps: 150, level: 6, ghost: expect.anything() })
  expect(await game.profile()).toMatchObject({ language: 'vi', settings: { theme: 'lcd' }, notices: [] })
  await game.send({ type: 'watch', id: 'twists' })
  await game.sees({ replay: { finalScore: 121 } })
})

test('kills around saves lose no finished game and spoil no file', async ({ display, dataFolder }) => {
  expect(await killDuringSaves({ env: display.env, dataFolder, kills: 4 })).toBeGreaterThanOrEqual(4)
})

test('a record is celebrated, shown, kept, watched and, after asking, cleared and brought back', async ({ launch }) => {
  const game = await launch()
  const dialogs = await game.recordDialogs()
  const first = await eatAndDie(game, 5)
  await expect.poll(dialogs).toHaveLength(1)
  const second = await eatAndDie(game, 1)
  expect(second.snakes[0].score).toBeGreaterThan(first.snakes[0].score)
  await expect.poll(dialogs).toMatchObject([{}, { detail: expect.stringContaining('New record, by') }])
  await expect(game.page.locator('.stat.shining')).toHaveText(`Best${second.snakes[0].score}`)
  await game.kill()

  const again = await launch()
  await expect(again.page.locator('.tile.setup small')).toHaveText(`Best: ${second.snakes[0].score}`)
  await again.open('records')
  const rows = again.page.locator('tbody tr')
  await expect(rows.locator('b')).toHaveText([second, first].map(({ snakes }) => String(snakes[0].score)))
  expect(await clippedTexts(again.page)).toEqual([])
  const [{ cells, score }] = first.snakes
  await rows.last().getByRole('button', { name: 'Watch' }).press('Enter')
  await again.sees({ phase: 'over', replay: { length: 6 }, snakes: [{ cells, score }] })
  await again.press('Escape')
  await expect(rows.last().getByRole('button', { name: 'Watch' })).toBeFocused()

  const button = (name) => again.page.getByRole('button', { name })
  await settle(again.page)
  const asking = await button('Clear records…').boundingBox()
  await button('Clear records…').dblclick({ position: { x: 2, y: 10 } })
  await button('Keep them').press('Enter')
  await expect(button('Delete all')).toBeHidden()
  const wasArmedAtOnce = await button('Clear records…').evaluate(async (ask: HTMLElement) => {
    ask.click()
    await Promise.resolve()
    return !document.querySelector<HTMLButtonElement>('.destructive')!.disabled
  })
  expect(wasArmedAtOnce).toBe(false)
  expect(await button('Keep them').boundingBox()).toEqual(asking)
  await expect(rows).toHaveCount(2)
  await button('Delete all').click()
  await expect(rows).toHaveCount(0)
  await expect(again.page.locator('dialog :focus')).toBeVisible()
  await button('Bring back what was cleared').press('Enter')
  await expect(rows).toHaveCount(2)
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
  await expect(game.page.locator('.prompt')).toContainText(`The ghost’s result is ${snakes[0].score}.`)

  await game.send({ type: 'setLevel', level: 7 })
  const { ghost } = await game.playTo(2, 'ArrowLeft')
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
  await expect(again.page.locator('.scores')).toContainText(`Score0To beat${snakes[0].score}`)
})

test('the daily game keeps today’s best and the streak, and its setup stays its own', async ({ game }) => {
  await game.press('ControlOrMeta+t')
  await expect(game.page.locator('.card')).toContainText('Streak: 0')
  await expect(game.page.getByLabel('Speed', { exact: true })).toHaveCount(0)
  const { daily, setup } = await game.view()
  await game.stepThrough(botsWayToFirstMeal(setup))
  await game.press('ControlOrMeta+t')
  await expect(game.page.locator('.card')).toContainText('Streak: 1')
  const records = await game.records()
  expect(records.days).toMatchObject({ [daily!]: { ate: true, best: records.entries[0].score } })

  const other = setup.rules === 'wrap' ? 'classic' : 'wrap'
  await (await game.open('setup')).getByRole('tab', { name: 'Board' }).click()
  await game.page.getByRole('button', { name: en.rules[other] }).click()
  await game.page.getByRole('button', { name: 'Start' }).click()
  await game.sees({ daily: undefined, level: 4, setup: { rules: other, maze: null, twists: [], foodCount: 1 } })
})

test('a game that is left waits on the shelf, over a restart, and comes back by the key that is shown', async ({
  launch,
}) => {
  const game = await launch()
  await game.newGame({ level: 1, seed: seedWithFoodAt({}, -30) })
  const { id, snakes, foods, steps } = await game.playTo(1, 'ArrowUp')
  await game.press('ControlOrMeta+t')
  await expect(game.page.locator('footer')).toContainText(
    /Your earlier game \(21 points\) is on the shelf. (Ctrl\+|⌘)U takes it up/,
  )
  await game.press('ControlOrMeta+u')
  await game.sees({ id, phase: 'paused', snakes, foods, steps })
  await game.press('ControlOrMeta+n')
  await game.sees({ phase: 'ready' })
  await game.quit()

  const again = await launch()
  await again.press('ControlOrMeta+l')
  await expect(again.page.getByRole('listitem')).toContainText(['21OriginalClassic · 30×30 · Speed 1'])
  await again.press('Enter')
  await again.sees({ id, phase: 'paused', snakes, foods, steps, panel: undefined, shelf: [] })
  expect((await again.records()).totals.games).toBe(1)
})

test('a daily game that is resumed on another date shows its own, and a food eaten then counts for that day', async ({
  launch,
}) => {
  const game = await launch()
  await game.moveDate(-1)
  await game.send({ type: 'playDaily' })
  const { daily, setup } = await game.sees({ daily: expect.any(String) })
  const [first, ...rest] = botsWayToFirstMeal(setup)
  await game.stepThrough(first)
  await game.quit()

  const again = await launch()
  await expect(again.page.locator('.prompt')).toContainText(`Daily Game, ${dayLabel(daily!, 'en')}`)
  await again.stepThrough(rest)
  const { today } = await again.view()
  expect(today).not.toBe(daily)
  await expect.poll(again.records).toMatchObject({ days: { [rest.length > 0 ? today : daily!]: { ate: true } } })
})

test('a maze that is entered again asks for the next medal that has not been won', async ({ launch, dataFolder }) => {
  writeFileSync(
    join(dataFolder, 'records.json'),
    serialise(RECORDS_FORMAT, { ...NO_RECORDS, mazeLengths: { pillars: 25 } }),
  )
  const game = await launch()
  await game.newGame({ maze: 'pillars' })
  await expect(game.page.locator('.scores')).toContainText('To silver3/40')
})

test('a notice is seen over an open panel, and Esc puts away first the one and then the other', async ({ game }) => {
  await game.open('records')
  await game.send({ type: 'watch', id: 'gone' })
  await game.page.getByRole('alert').getByRole('button').click({ trial: true })
  await game.press('Escape')
  await expect(game.page.getByRole('alert')).toBeHidden()
  await expect(game.page.getByRole('dialog')).toBeVisible()
  await game.press('Escape')
  await game.sees({ panel: undefined })
})

test('an unexpected error in the main process pauses, saves and says one sentence', async ({ launch }) => {
  const game = await launch()
  await game.newGame({ rules: 'wrap' })
  await game.press('ArrowUp')
  await game.reaches(3)
  await game.app.evaluate(async () => void setTimeout(() => JSON.parse('{')))
  await expect(game.page.getByRole('alert').locator('p')).toHaveText(en.notices.fault)
  const { steps } = await game.sees({ phase: 'paused' })
  await game.kill()
  await (await launch()).sees({ phase: 'paused', steps })
})

test('a quit with unsaved work can be tried again once the folder can be written', async ({ launch, dataFolder }) => {
  const game = await launch()
  await game.newGame({ level: 1, seed: seedWithFoodAt({}, -30) })
  const { id } = await game.playTo(1, 'ArrowUp')
  writeFileSync(join(dataFolder, 'shelf'), '')
  await game.press('ControlOrMeta+n')
  await expect(game.page.getByRole('alert')).toContainText('could not be saved')
  await game.app.evaluate(
    async ({ dialog }, obstacle) => {
      dialog.showMessageBox = async (_window, options?) => {
        process.getBuiltinModule('fs').rmSync(obstacle)
        return { response: options.buttons.indexOf('Try again'), checkboxChecked: false }
      }
    },
    join(dataFolder, 'shelf'),
  )
  await game.quit()
  await (await launch()).sees({ phase: 'ready', shelf: [{ id }] })
})

test('with long lists a feed’s first value is whole, commands wait for it, and any game can be thrown away', async ({
  launch,
  dataFolder,
}) => {
  writeLongLists(dataFolder, { games: 150, stages: 600 })
  const game = await launch()
  const first = await game.page.evaluate(async () => {
    const firstOf = (feed) => new Promise<ReturnType<typeof JSON.parse>>((resolve) => feed(resolve))
    return [
      (await firstOf(window.snake.subscribe)).shelf.length,
      (await firstOf(window.snake.subscribeToCollection)).length,
    ]
  })
  expect(first).toEqual([150, 600])

  const shelf = await game.open('shelf')
  await game.press(...Array(20).fill('ArrowDown'), 'ArrowLeft', 'Enter')
  await shelf.getByRole('button', { name: 'Yes, throw it away' }).click()
  await expect
    .poll(async () => (await game.view()).shelf.map(({ id }) => id).slice(19, 21))
    .toEqual(['game-19', 'game-21'])
  await expect.poll(() => readdirSync(join(dataFolder, 'shelf')).length).toBe(149)
})

test('over midnight, Home and the calendar turn to the new day', async ({ game }) => {
  const { today } = await game.view()
  const calendar = await game.open('calendar')
  await game.moveDate(1)
  const tomorrow = dateOfDay(dayNumber(today) + 1)
  const day = String(Number(tomorrow.slice(8)))
  await expect(calendar.locator('.today[aria-pressed="true"] b')).toHaveText(day)
  await calendar.getByRole('button', { name: 'Start' }).click()
  await game.sees({ daily: tomorrow })
  await expect(game.page.locator('.card')).toContainText('Streak: 0')
  await game.press('h')
  await expect(game.page.locator('.tile.calendar svg')).toHaveText(day)
})

test('a sprint that is left and continued is the same attempt', async ({ game }) => {
  await game.newGame({ sprint: 25, level: 1, seed: seedWithFoodAt({}, -30) })
  await game.playTo(1, 'ArrowUp')
  await game.press('ControlOrMeta+t', 'ControlOrMeta+u')
  await expect(game.page.locator('.best-try')).toContainText('Attempt 1')
  await game.press('ControlOrMeta+n')
  await expect(game.page.locator('.best-try')).toContainText('Attempt 2')
})

test('records that are long enough to travel as text reach the page whole', async ({ launch, dataFolder }) => {
  writeVeteran(dataFolder)
  const { entries } = JSON.parse(readFileSync(join(dataFolder, 'records.json'), 'utf8'))
  const game = await launch()
  expect((await game.records()).entries).toHaveLength(entries.length)
  await game.open('records')
  await expect(game.page.locator('dialog tbody tr')).toHaveCount(10)
})
