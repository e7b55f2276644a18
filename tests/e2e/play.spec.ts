import { day as theme } from '../../shared/themes/day'
import { expect, test } from '../support/fixtures'
import { seedWithFoodAt } from '../support/game-page'

const [skin] = theme.skins
const SMALL = { width: 10, height: 10 }

test('the first launch shows Classic 30×30 at level 4, waiting for a key', async ({ game }) => {
  await game.sees({ phase: 'ready', steps: 0, level: 4, width: 30, height: 30, setup: { rules: 'classic' } })
  await expect(game.page.locator('.prompt')).toContainText('Press ↑←↓ to start')
  expect(await game.page.locator('canvas').boundingBox()).toMatchObject({ width: 540, height: 540 })
  // The first seed is random, and food beside the head would open its mouth.
  const view = await game.newGame({ seed: seedWithFoodAt({}, -300) })
  const { cells } = view.snakes[0]
  await expect.poll(() => game.colourAt(view.foods[0], 0.8, 0.7)).toBe(theme.food)
  expect(await game.colourAt(cells[0], 0.5, 0.12)).toBe(skin.head)
  expect(await game.colourAt(cells[2], 0)).toBe(skin.body)

  expect(theme.ground).toContain(await game.colourAt(cells[9] + 2, 0.05, 0.05))
})

test('eating scores, grows the snake and serves new food', async ({ game }) => {
  const before = await game.newGame({ level: 1, seed: seedWithFoodAt({}, -30) })
  await game.press('ArrowUp', 'p')
  const view = await game.sees({ phase: 'paused' })
  await expect(game.page.locator('.scores b').first()).toHaveText('21')
  expect(view.snakes[0].cells).toHaveLength(11)
  expect(view.foods).not.toEqual(before.foods)
  await expect.poll(() => game.colourAt(view.foods[0], 0.8, 0.7)).toBe(theme.food)
})

test('two keys inside one step make a U-turn', async ({ game }) => {
  await game.newGame({ level: 1 })
  await game.press('w', 'a', 's')
  await game.reaches(3)
  const third = (await game.views()).find((view) => view.steps === 3)!
  expect(third.snakes[0]).toMatchObject({ alive: true, heading: 'down' })
  expect(third.snakes[0].cells.slice(0, 4)).toEqual([464, 434, 435, 465])
})

test('the speed keys move one level each', async ({ game }) => {
  await game.press('PageUp', '+', 'NumpadAdd')
  await game.sees({ level: 7 })
  await game.press('PageDown', '-')
  await expect(game.page.getByLabel('Level')).toHaveValue('5')
})

test('Space pauses and resumes with a cue; R starts over only when paused, Ctrl+N always', async ({ game }) => {
  const { setup } = await game.newGame({ rules: 'wrap' })
  await game.press('ArrowUp', 'r', 'Space')
  await game.sees({ phase: 'paused', setup })
  await expect(game.page.locator('.prompt')).toContainText('Paused')
  await game.press('Space')
  await expect.poll(async () => (await game.views()).some((view) => view.resuming)).toBe(true)
  await game.sees({ phase: 'playing', resuming: false })
  await game.press('ControlOrMeta+n')
  await game.sees({ phase: 'ready' })
  await game.press('ArrowUp', 'p')
  await game.sees({ phase: 'paused' })
  await game.press('r')
  await game.sees({ phase: 'ready' })
})

test('in Wrap the snake comes in at the opposite edge', async ({ game }) => {
  await game.newGame({ rules: 'wrap', ...SMALL, seed: seedWithFoodAt({ rules: 'wrap', ...SMALL }, -30) })
  await game.pauseAt(5)
  await game.press('ArrowRight')
  await game.sees({ phase: 'paused', snakes: [{ cells: [51, 50, 59] }] })
  await expect.poll(() => game.colourAt(50, 0.05)).toBe(skin.body)
  await expect.poll(() => game.colourAt(59, 0.95)).toBe(skin.body)
})

test('a death is told in a native dialog, and R plays again after Close', async ({ game }) => {
  const dialogs = await game.recordDialogs()
  await game.newGame({ ...SMALL, level: 10, seed: seedWithFoodAt(SMALL, -10) })
  await game.press('ArrowUp')
  const { snakes } = await game.sees({ phase: 'over', snakes: [{ alive: false }] })
  await expect
    .poll(dialogs)
    .toMatchObject([{ type: 'info', title: 'Game Over', message: 'GAME OVER', defaultId: 0, icon: {} }])
  expect(JSON.stringify(await dialogs())).toMatch(new RegExp(`Score: ${snakes[0].score}.*You hit the wall`))
  await expect(game.page.locator('.prompt')).toContainText('R plays again')
  await game.press('r')
  await game.sees({ phase: 'ready', ...SMALL })
})

test('a control that was clicked leaves the keys to the snake; one reached with Tab keeps them', async ({ game }) => {
  await game.page.getByRole('button', { name: 'New Game', exact: true }).click()
  await game.press('ArrowUp', 'Space')
  await game.sees({ phase: 'paused' })
  await game.page.getByLabel('Rules').selectOption('Wrap')
  await game.sees({ phase: 'ready', width: 20 })
  await game.page.getByLabel('Board', { exact: true }).selectOption('20×30')
  await game.sees({ height: 30 })
  await game.page.getByLabel('Level').focus()
  await game.press('ArrowDown')
  await game.sees({ phase: 'playing', level: 4 })

  await game.press('p')
  await game.sees({ phase: 'paused' })
  await game.press('Tab', 'Shift+Tab')
  await expect(game.page.getByLabel('Level')).toBeFocused()
  // The snake's PageDown would make it 3.
  await game.press('PageDown')
  await expect.poll(async () => (await game.view()).level).toBeGreaterThan(4)
  await game.press('Tab', 'Tab', 'Tab', 'Enter')
  await game.sees({ phase: 'ready' })
  await game.press('ArrowUp')
  await game.sees({ phase: 'playing' })
})
