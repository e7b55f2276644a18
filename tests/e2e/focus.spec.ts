// In a panel the focus is never lost, and it is on what the panel shows.
import { expect, test } from '../support/fixtures'

test('the focus stays in a panel when its button goes or is disabled', async ({ game }) => {
  const press = (name) => game.page.getByRole('button', { name, exact: true }).press('Enter')
  async function keepsFocusAfter(name) {
    await press(name)
    await expect(game.page.getByRole('button', { name, exact: true, disabled: false })).toHaveCount(0)
    await expect(game.page.locator('dialog :enabled:focus')).toBeVisible()
  }
  await game.open('calendar')
  await press('The month before')
  await keepsFocusAfter('The month after')

  await game.open('together')
  while ((await game.page.locator('.seat').count()) < 3) await press('Add a bot')
  await keepsFocusAfter('Add a bot')

  await game.send({ type: 'newStage' })
  await game.send({ type: 'editStage' })
  await press('Delete')
  await keepsFocusAfter(/^Bring back/)
})

test('joining with W leaves a bot’s list alone', async ({ game }) => {
  const panel = await game.open('together')
  await panel.getByRole('button', { name: 'Add a bot' }).press('Enter')
  const bot = panel.locator('.seat select').last()
  await bot.selectOption('strong')
  const seats = await panel.locator('.seat').count()
  await bot.press('w')
  await expect(panel.locator('.seat')).toHaveCount(seats + 1)
  await expect(bot).toHaveValue('strong')
})

test('on the map, Enter starts the stop that the pointer has put on show', async ({ game }) => {
  const panel = await game.open('journey')
  await panel.locator('.skip').click()
  await panel.getByRole('button', { name: /^1-2/ }).hover()
  await game.press('Enter')
  await game.sees({ trial: { id: '1-2' } })
})
