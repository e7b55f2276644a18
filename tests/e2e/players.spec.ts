import { existsSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MOST_BACKUP_BYTES } from '../../shared/formats/limits'
import { PROOFS } from '../stages/checks'
import { drop } from '../support/drop'
import { expect, test } from '../support/fixtures'
import { openHousehold } from '../support/household'
import { killDuringSwitches } from '../support/kill-during-switches'
import { clippedTexts } from '../support/layout'
import { inScratchFolder } from '../support/scratch'

const nameOnHome = ({ page }) => page.locator('.corner .own b')

test('a second player is made, earns a star, makes way for the first, and moves to an empty folder', async ({
  launch,
  dataFolder,
}) => {
  const game = await launch()
  const { page } = game
  await expect(page.locator('.tile')).toHaveCount(8)
  await expect(nameOnHome(game)).toHaveText('Your corner')
  await game.newGame({ level: 1 })
  const paused = await game.playTo(3, 'ArrowUp')

  await game.press('ControlOrMeta+8')
  await expect(page.getByLabel('The new player’s name')).toBeFocused()
  await page.keyboard.type('Thảo <b>')
  await game.press('Enter')
  await expect(nameOnHome(game)).toHaveText('Thảo <b>')
  await game.send({ type: 'playStage', id: '1-1' })
  await game.sees({ trial: { id: '1-1' } })
  await game.stepThrough(PROOFS['1-1'][0])
  await expect(page.locator('.badge-toast')).toContainText('First StarIt opens: Party hat')
  await game.press('ControlOrMeta+d')
  await page.getByRole('button', { name: 'Party hat' }).click()
  await expect(page.getByRole('button', { name: 'Top hat' })).toBeDisabled()

  const file = join(dataFolder, 'moving.snake')
  await game.app.evaluate(async ({ dialog }, filePath) => {
    dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath })
  }, file)
  await game.press('ControlOrMeta+Shift+s')
  await expect(page.getByRole('alert')).toContainText(`The backup is saved as ${file}.`)
  await game.press('Escape', 'h')
  await page.getByRole('button', { name: 'Play as Player 1' }).click()
  await game.sees({ id: paused.id, steps: 3, phase: 'paused', isHome: true })
  expect(await game.progress()).toEqual({})
  await expect(page.locator('.corner .own')).toContainText('Badges 0/40')

  await inScratchFolder(async (emptyFolder) => {
    const moved = await launch({ dataFolder: emptyFolder, args: [file] })
    await expect(moved.page.getByRole('alert')).toContainText('Thảo <b> has arrived')
    await expect(moved.page.locator('.corner .own')).toContainText('Thảo <b>Badges 1/40')
    expect([Object.keys(await moved.progress()), (await moved.profile()).settings.hatLook]).toEqual([['1-1'], 'party'])
    for (const open of [() => drop(moved.page, file), () => moved.startAgain(file)]) {
      await moved.press('Escape', 'ControlOrMeta+p')
      await expect(nameOnHome(moved)).toHaveText('Player 1')
      await open()
      await expect(moved.page.getByRole('alert')).toContainText('That backup has been opened here before.')
    }
    await moved.quit()
    const again = await launch({ dataFolder: emptyFolder })
    await expect(nameOnHome(again)).toHaveText('Thảo <b>')
    expect((await again.profile()).players).toHaveLength(2)
    await again.quit()
  })
})

test('commands that follow a switch go to the new player, whose language comes with them', async ({ game }) => {
  await game.page.evaluate(() => {
    window.snake.send({ type: 'addPlayer', name: 'Mai' })
    window.snake.send({ type: 'changeSettings', settings: { language: 'vi' } })
    window.snake.send({ type: 'newStage' })
    window.snake.send({ type: 'switchPlayer', id: 'first' })
    window.snake.newGame({ seed: 5 })
  })
  await game.sees({ setup: { seed: 5 } })
  expect([await game.collection(), (await game.profile()).language]).toEqual([[], 'en'])
  await game.press('ControlOrMeta+p')
  await expect(game.page.locator('.corner')).toContainText('Tủ đồ')
  expect(await game.collection()).toHaveLength(1)
})

test('a household takes seats by name, sees its bests, races a ghost and uses the bin, with nothing clipped', async ({
  launch,
  dataFolder,
}) => {
  const house = await openHousehold(dataFolder)
  for (const [name, meals] of [
    ['Bà ngoại Nguyễn Thị Phương Thảo yêu quý', 9],
    ['Tom', 4],
    ['小明', 2],
    ['Mai', 1],
  ] as const) {
    await house.run('addPlayer', { name })
    await house.play(meals)
    await house.clear('1-1')
  }
  await house.run('finishCutscene', { cutscene: 'opening' })
  const game = await launch()
  const { page } = game
  const dialogs = await game.recordDialogs()

  await game.press('7')
  const bests = page.getByRole('region', { name: 'Best in the house' }).getByRole('button')
  await expect(bests.locator('b')).toHaveText([/^Bà/, 'Tom', '小明', 'Mai'])
  await bests.nth(1).click()
  await game.sees({ mode: { type: 'race' }, ghost: { finalMeals: 4 } })

  await game.open('together')
  await game.press('ArrowUp', 'w')
  await page.getByLabel('Who plays snake 2').selectOption({ label: 'Tom' })
  await page.getByRole('button', { name: /^Feast/ }).click()
  await page.getByRole('button', { name: 'Start' }).click()
  await expect(page.locator('.name-tag b')).toHaveText(['Mai', 'Tom'])
  const { setup } = await game.view()
  await game.newGame({ ...setup, contest: 'lastAlive', level: 10, width: 20, height: 20 })
  // In each round Tom goes straight on into a wall, while Mai circles.
  await page.evaluate(() => {
    let seen = ''
    window.snake.subscribe(({ id, phase, steps, snakes }) => {
      if (seen === (seen = `${id} ${steps}`)) return
      if (phase === 'ready') snakes.forEach(({ heading }, player) => window.snake.changeDirection(heading, player))
      else if (phase === 'playing' && steps % 3 === 0) window.snake.send({ type: 'turn', player: 0, by: 1 })
    })
  })
  await expect
    .poll(dialogs, { timeout: 30_000 })
    .toMatchObject([{ message: 'Mai wins the match!', detail: expect.stringContaining('Mai 1 – 0 Tom') }])
  await expect((await game.open('records')).locator('tbody tr').first()).toContainText('Mai 3 · Tom 0')

  await game.open('players')
  await page.getByRole('listitem', { name: '小明' }).getByRole('button', { name: 'Put in the bin' }).click()
  await expect.poll(async () => (await game.profile()).players).toHaveLength(4)
  for (const language of ['vi', 'zh-CN', 'en']) {
    await game.set({ language })
    await expect(page.locator('html')).toHaveAttribute('lang', language)
    for (const panel of ['together', 'records', 'trophies', 'wardrobe', 'journey', 'players']) {
      await game.open(panel)
      if (panel === 'journey') await page.locator('.stop').first().focus()
      expect(await clippedTexts(page), `${panel} in ${language}`).toEqual([])
    }
  }
  await page.getByRole('button', { name: 'Bring back 小明' }).click()
  await expect.poll(async () => (await game.profile()).players).toHaveLength(5)
  await game.send({ type: 'goHome' })
  await page.locator('.corner').waitFor()
  expect(await clippedTexts(page)).toEqual([])
})

test('a backup that is too large is refused before it is read, and a large one that is not opens', async ({
  game,
  dataFolder,
}) => {
  const backup = await inScratchFolder(async (path) => (await openHousehold(path)).backUp())
  const file = join(dataFolder, 'large.snake')
  writeFileSync(file, backup)
  truncateSync(file, MOST_BACKUP_BYTES + 1)
  for (const open of [() => drop(game.page, file), () => game.startAgain(file)]) {
    await open()
    await expect(game.page.getByRole('alert')).toContainText('because a backup may be no larger than 256 MB.')
    await game.press('Escape')
    await expect(game.page.getByRole('alert')).toBeHidden()
  }
  expect(existsSync(join(dataFolder, 'players'))).toBe(false)
  writeFileSync(file, backup.padEnd(20e6))
  await drop(game.page, file)
  await expect(game.page.getByRole('alert')).toContainText('has arrived')
})

test('kills around switching and restoring leave each player whole or absent', async ({ display, dataFolder }) => {
  const { arrived, absent } = await killDuringSwitches({ env: display.env, dataFolder, kills: 5 })
  expect(arrived + absent).toBe(5)
})
