import { en } from '../../shared/messages/en'
import { viewBoard } from '../../shared/play/board-view'
import { startRun } from '../../shared/play/run'
import { themeFor } from '../../shared/themes'
import { expect, test } from '../support/fixtures'
import { timelineOf } from '../support/recordings'

test('a maze with twists is chosen by keyboard, played, killed and resumed', async ({ launch }) => {
  const game = await launch()
  const panel = game.page.getByRole('dialog')
  await game.press('ControlOrMeta+Shift+N')
  const choose = (name) => panel.getByRole('button', { name }).press('Enter')
  await panel.getByRole('tab', { name: 'Board' }).press('Enter')
  await choose('Courtyard')
  await expect(panel.locator('.summary .medals')).toHaveText('204070')
  await choose(/^3$/)
  await panel.getByRole('tab', { name: 'Twists' }).press('Enter')
  await choose('Portals')
  await choose('Peaceful')
  await choose('Start')
  const setup = { maze: 'courtyard', width: 24, height: 24, foodCount: 3, twists: ['portals', 'peaceful'] }
  const { walls, items, id } = await game.sees({ phase: 'ready', setup, panel: undefined })
  expect(items).toHaveLength(4)
  await expect.poll(() => game.colourAt(walls[0], 0.95, 0.95)).toBe(themeFor('day', false).wall)

  await game.press('ArrowRight')
  await game.reaches(12)
  await game.kill()

  const again = await launch()
  const resumed = await again.sees({ phase: 'paused', id, setup, walls, items })
  expect(resumed.steps).toBeGreaterThan(1)
  const { snakes, foods } = viewBoard(
    timelineOf({ ...startRun(resumed.setup).recording, moves: ['R'.repeat(resumed.steps)] }).ending,
  )
  expect(resumed).toMatchObject({ snakes, foods })
  await again.press('Space')
  await again.reaches(resumed.steps + 1)
})

test('a preset fills in the panel, and the bridge refuses what the panel would not offer', async ({ game }) => {
  await game.send({ type: 'showPanel', panel: 'setup' })
  await game.page.getByRole('button', { name: 'Frenzy' }).click()
  await game.page.getByRole('button', { name: 'Start' }).click()
  const { id } = await game.sees({ setup: { foodCount: 5, twists: ['bonus', 'growing-walls', 'rush'] } })
  for (const setup of [
    { maze: 'rings', width: 10 },
    { maze: 'nowhere' },
    { twists: ['rush', 'rush'] },
    { foodCount: 2 },
  ]) {
    await game.send({ type: 'newGame', setup })
  }
  await game.press('+')
  await game.sees({ level: 5, id })
})

test('what cannot be chosen says why', async ({ game }) => {
  const panel = await game.open('together')
  await panel.getByRole('tab', { name: 'Board' }).click()
  await panel.getByRole('button', { name: '10×10' }).focus()
  await game.press('Enter')
  await expect(panel.getByRole('status')).toHaveText('Rivals need a board of 20×20 or more.')
  await expect(panel.locator('.summary small')).toContainText('20×20')
})

test('the legend explains every twist, and Home those that have not been played yet', async ({ launch }) => {
  const game = await launch()
  const line = en.twists.ice.line
  await game.newGame({ twists: ['ice'] })
  await game.press('h')
  await expect(game.page.locator('.prompt')).toContainText(line)
  await game.press('ArrowUp')
  await game.reaches(1)
  await game.quit()

  const again = await launch()
  await again.newGame({ twists: ['ice', 'mice'] })
  await expect(again.page.locator('.legend small')).toHaveText([en.twists.mice.line, line])
  await again.press('h')
  await expect(again.page.locator('.prompt')).toContainText(en.twists.mice.line)
  await expect(again.page.locator('body')).not.toContainText(line)
})
