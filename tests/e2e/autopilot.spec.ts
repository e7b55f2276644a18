import { themeFor } from '../../shared/themes'
import { expect, test } from '../support/fixtures'
import { seedWithFoodAt } from '../support/game-page'
import { clippedTexts } from '../support/layout'

test('the autopilot fills 10×10, the native win dialog appears, and no record is set', async ({ game }) => {
  const dialogs = await game.recordDialogs()
  await game.newGame({ width: 10, height: 10 })
  await game.press('b')
  await expect(game.page.locator('footer')).toContainText('will win')
  await game.press('f')
  await expect.poll(dialogs, { timeout: 45_000 }).toMatchObject([{ title: 'You Win', message: 'YOU WIN!' }])
  expect((await game.view()).snakes[0].cells).toHaveLength(100)
  expect(await game.records()).toMatchObject({
    entries: [{ assist: 'autopilot', won: true }],
    totals: { games: 0, wins: 0 },
  })
  await game.sees({ standing: { best: 0 } })
})

test('its route can be shown and hidden, a direction takes over, and in mid-game it comes to promise the win', async ({
  game,
}) => {
  await game.newGame({ width: 20, height: 20, level: 1, seed: seedWithFoodAt({ width: 20, height: 20 }, -165) })
  const { autopilot } = await game.playTo(1, 'b')
  const isDrawn = async () => (await game.colourAt(autopilot!.route[1])) === themeFor('day', false).ui.gold
  await expect.poll(isDrawn).toBe(true)
  await game.press('v')
  await expect.poll(isDrawn).toBe(false)
  await game.press('ArrowUp')
  await game.sees({ autopilot: undefined, assist: 'autopilot' })

  await game.newGame({ width: 30, height: 30 })
  await game.press('ArrowUp', 'b')
  await expect(game.page.locator('footer')).toContainText('will win')
  await game.set({ language: 'vi' })
  await expect(game.page.locator('html')).toHaveAttribute('lang', 'vi')
  expect(await clippedTexts(game.page)).toEqual([])
})
