import { ARROWS } from '../../shared/controls/keys'
import { DIRECTION_OF } from '../../shared/play/recording'
import { PROOFS } from '../stages/checks'
import { expect, test } from '../support/fixtures'
import { hugePuzzleCode } from '../support/huge-puzzle'
import { plugIn } from '../support/pads'

test('the first stage is failed and cleared with real keys, and its stars are there after a kill', async ({
  launch,
}) => {
  const game = await launch()
  const dialogs = await game.recordDialogs()
  await game.press('1')
  await game.page.getByRole('button', { name: 'Press any key to skip' }).waitFor()
  await game.press('Space')
  await expect(game.page.getByRole('button', { name: '1-1 Windfalls' })).toBeFocused()
  await expect(game.page.getByRole('button', { name: /^1-3/ })).toHaveAttribute('aria-disabled', 'true')
  await game.press('Enter')
  await game.sees({ phase: 'ready', stage: { name: 'Windfalls' } })
  await game.press('ArrowUp')
  await expect(game.page.locator('.prompt')).toContainText('You hit the wall.')
  await game.holdAt(1)
  await game.press('r')
  await game.sees({ phase: 'playing', steps: 1 })

  await game.playByKeys(PROOFS['1-1'][0])
  await game.sees({ outcome: { type: 'won' } })
  await expect(game.page.locator('.card').getByRole('img')).toHaveAccessibleName('Stars: 3 of 3')
  await game.press('Enter')
  await game.sees({ trial: { id: '1-2' } })
  expect([await dialogs(), (await game.records()).entries]).toEqual([[], []])
  await game.kill()

  const again = await launch()
  await expect(again.page.locator('.tile.journey')).toContainText('★ 3/144')
})

test('the first puzzle is played with real keys: a bump, a hint, steps back, a quit, and the clear', async ({
  launch,
}) => {
  let game = await launch()
  await game.press('2')
  await game.page.locator('.puzzle-grid :focus').waitFor()
  await game.press('Enter')
  await game.sees({ trial: { id: 'p-1' }, panel: undefined })
  const call = game.page.locator('.advice')
  await game.press('ArrowUp')
  await expect(call).toHaveText('That way is blocked.')
  await game.press('ArrowRight', 'ArrowDown', 'n')
  await expect(call).toHaveText(/cannot be solved from here.*1/)
  await game.press('z')
  await expect(call).toHaveText('Hint: Right')
  await game.quit()

  game = await launch()
  await game.sees({ steps: 1, trial: { id: 'p-1' } })
  await game.press(...[...PROOFS['p-1'][0].slice(1)].map((letter) => ARROWS[DIRECTION_OF[letter]]))
  const card = game.page.locator('.card')
  await expect(card.locator('.detail')).toHaveText('20 steps · with a hint')
  const [board, box] = [(await game.page.locator('.board').boundingBox())!, (await card.boundingBox())!]
  expect(box.x).toBeGreaterThan(board.x + board.width)

  // The way back leads to the list, and from there Home.
  await game.press('Escape')
  await game.sees({ panel: 'puzzles' })
  await game.press('Escape')
  await game.sees({ panel: undefined, isHome: true })
})

test('the legend names every rule in play', async ({ game }) => {
  await game.send({ type: 'playStage', id: 'p-24' })
  await expect(game.page.locator('.legend b')).toHaveText(['Portals', 'Crates', 'Order', 'Ice', 'Reverse'])
})

test('choosing a begun puzzle from the list goes on with it, on the board or from the shelf', async ({ game }) => {
  await game.send({ type: 'playStage', id: 'p-1' })
  await game.press('ArrowRight')
  for (const leave of [{ type: 'goHome' }, { type: 'newGame' }]) {
    await game.send(leave)
    await (await game.open('puzzles')).getByRole('button', { name: 'Continue' }).click()
    await game.sees({ trial: { id: 'p-1' }, steps: 1, panel: undefined, isHome: false })
  }
})

test('with a gamepad, the footer names the button that gives a hint', async ({ game }) => {
  const pad = await plugIn(game.page)
  await game.send({ type: 'playStage', id: 'p-1' })
  await game.sees({ trial: { id: 'p-1' } })
  await pad.press('right')
  await expect(game.page.locator('footer')).toContainText('RB hint')
  await pad.press('rb')
  await game.sees({ hint: { way: 'right' } })
})

test('on a received puzzle that is too large to search, the game goes on answering, and the hint is the author’s', async ({
  game,
}) => {
  await game.send({ type: 'openCode', text: hugePuzzleCode(30, 30) })
  await game.sees({ stage: { name: 'Field' } })
  await game.press('n', 'm')
  await expect.poll(game.profile).toMatchObject({ settings: { muted: true } })
  await expect(game.page.locator('.advice')).toHaveText('The author went: Right')
})
