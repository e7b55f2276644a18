import { expect } from '@playwright/test'
import { PANELS } from '../../shared/contract/panels'
import { changeSetup, DEFAULT_SETUP } from '../../shared/rules/setup'
import { movesToFirstMeal } from './recordings'

/** The setup with the longest name, and with all that a lone snake's dashboard can show. */
const BUSY = changeSetup(DEFAULT_SETUP, {
  maze: 'switchback',
  foodCount: 5,
  level: 10,
  seed: 1,
  twists: ['bonus', 'portals', 'growing-walls', 'rush'],
})

/** Brings up each screen in turn, with things on it, and calls `check` with its name. The dialogs must be being recorded. */
export async function visitEveryScreen(game, check) {
  const { page } = game
  async function eat() {
    await game.stepThrough(movesToFirstMeal(BUSY))
    await game.sees({ phase: 'paused', snakes: [{ meals: 1 }] })
  }
  await check('home')

  await game.newGame(BUSY)
  await eat()
  await game.press('Space')
  await game.sees({ phase: 'over' })
  await page.locator('.next-steps').waitFor()
  await check('game over')
  await game.send({ type: 'watch', ending: true })
  await game.sees({ phase: 'over', replay: {} })
  await check('replay')
  await game.send({ type: 'race' })
  await game.sees({ phase: 'ready', ghost: {} })
  await eat()
  await check('paused race')
  await game.send({ type: 'playDaily' })
  await game.sees({ level: 5 })
  await check('daily')
  await game.newGame({ ...DEFAULT_SETUP, level: 1 })
  await game.press('b', 'p')
  await game.sees({ phase: 'paused', autopilot: {} })
  await check('autopilot')
  await game.newGame({ ...BUSY, players: ['human', 'human', 'medium', 'strong'] })
  await check('match')
  await game.send({ type: 'goHome' })
  await page.locator('.tile.continue').waitFor()
  await check('home with a game on the shelf')

  await game.newGame(BUSY)
  for (const panel of PANELS) {
    const tabs = await (await game.open(panel)).getByRole('tab').all()
    await check(panel)
    for (const tab of tabs.slice(1)) {
      await tab.press('Enter')
      await expect(tab).toHaveAttribute('aria-selected', 'true')
      await check(`${panel}: ${await tab.textContent()}`)
    }
  }
}
