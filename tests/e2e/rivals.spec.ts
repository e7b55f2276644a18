import { LANGUAGES } from '../../shared/messages'
import { expect, test } from '../support/fixtures'
import { clippedTexts } from '../support/layout'

test('two people on one keyboard play a match to its end, with a quit in the middle', async ({ launch }) => {
  let game = await launch()
  const playRound = async (wins) => {
    await game.sees({ phase: 'ready' })
    await game.press('ArrowDown')
    await expect(game.page.locator('.name-tag[data-awaited=true]')).toHaveText(['Player 2WASD'])
    await game.press('s')
    await expect.poll(async () => (await game.view()).match!.wins).toEqual([0, wins])
  }
  await game.newGame({ width: 20, height: 20, level: 8, players: ['human', 'human'] })
  await playRound(1)
  await game.quit()

  game = await launch()
  const dialogs = await game.recordDialogs()
  await playRound(2)
  await playRound(3)
  await expect(game.page.locator('.podium h2')).toHaveText('Player 2 wins the match!')
  await expect.poll(dialogs).toMatchObject([{ message: 'Player 2 wins the match!' }])
  const { entries, totals } = await game.records()
  expect([entries.map((entry) => entry.winner), totals.games]).toEqual([[1, 1, 1], 0])

  await game.press('ControlOrMeta+b')
  await game.page.getByRole('button', { name: 'Watch round 1' }).press('Enter')
  await game.sees({ replay: { length: 5 }, outcome: { winner: 1 } })
})

test('one person plays a round against three bots', async ({ game }) => {
  await game.newGame({ level: 7, seed: 1, players: ['human', 'weak', 'medium', 'strong'] })
  for (const language of [...LANGUAGES, 'en']) {
    await game.set({ language })
    await expect(game.page.locator('html')).toHaveAttribute('lang', language)
    expect(await clippedTexts(game.page)).toEqual([])
  }
  await game.press('d')
  await expect.poll(async () => (await game.views()).some((view) => view.outcome)).toBe(true)
  const { snakes, outcome, steps } = (await game.views()).find((view) => view.outcome)!
  expect(steps).toBeGreaterThan(3)
  expect(snakes[0].alive).toBe(false)
  const lengths = snakes.map((snake) => (snake.alive ? snake.cells.length : 0))
  const longest = lengths.filter((length) => length === Math.max(...lengths))
  expect(outcome).toEqual({ type: 'round', winner: longest.length > 1 ? null : lengths.indexOf(longest[0]) })
  expect(longest[0]).toBeGreaterThan(3)
})
