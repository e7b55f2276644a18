import { viewBoard } from '../../shared/play/board-view'
import { startRun } from '../../shared/play/run'
import { themeFor } from '../../shared/themes'
import { expect, test } from '../support/fixtures'
import { timelineOf } from '../support/recordings'

test('a maze with twists is chosen by keyboard, played, killed and resumed', async ({ launch }) => {
  const game = await launch()
  const panel = game.page.getByRole('dialog')
  await game.press('ControlOrMeta+Shift+N')
  await panel.getByLabel('Maze', { exact: true }).pressSequentially('Court')
  await expect(panel.locator('.medals')).toHaveText('204070')
  await panel.getByLabel('Foods').pressSequentially('3')
  await panel.getByLabel('Portals').press('Space')
  await panel.getByLabel('Peaceful').press('Space')
  await game.press('Tab', 'Enter')
  const setup = { maze: 'courtyard', width: 24, height: 24, foodCount: 3, twists: ['portals', 'peaceful'] }
  const { walls, items, id } = await game.sees({ phase: 'ready', setup, panel: undefined })
  expect(items).toHaveLength(4)
  await expect.poll(() => game.colourAt(walls[0], 0.5, 0.2)).toBe(themeFor('day', false).wall)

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
