import { advanceRun, chooseInRun, startExpedition } from '../../shared/play/run'
import { awaitsRetry, expeditionSetup } from '../../shared/rules/expedition/expedition'
import { CAREFUL, playRoom } from '../expeditions/play'
import { expect, test } from '../support/fixtures'
import { plugIn } from '../support/pads'

const SEED = 5

/** Plays the first room at once, and waits for its offer to have the focus. */
async function reachOffer(game) {
  const run = startExpedition(expeditionSetup(SEED, 1))
  playRoom(run, { ...CAREFUL, greed: 9 })
  await game.send({ type: 'playExpedition', seed: SEED })
  await game.stepThrough(run.recording.moves[0])
  await expect(game.page.locator('.offer .door').first()).toBeFocused()
  return run.game.expedition!.offer!
}

test('by keys alone: from Home into a run, three crashes, and the dialog', async ({ game }) => {
  const dialogs = await game.recordDialogs()
  await game.press('9')
  await expect(game.page.getByRole('button', { name: 'Set out' })).toBeFocused()
  await game.press('Enter')
  for (const hearts of [3, 2, 1]) {
    await game.sees({ phase: 'ready', expedition: { room: 1, rank: 1, hearts } })
    await expect(game.page.locator('.speech')).toHaveText('Eat, and the exit will open.')
    await game.press('Enter')
    await game.sees({ snakes: [{ alive: false }] })
  }
  await expect.poll(dialogs).toMatchObject([{ message: 'GAME OVER', detail: expect.stringContaining('Room 1 of 12') }])
})

test('the keys buy a perk and take a door, and a quit in between loses neither', async ({ launch }) => {
  let game = await launch()
  const offer = await reachOffer(game)
  const { length } = (await game.view()).expedition!
  const { perk, price } = offer.find((choice) => choice.type === 'perk')!
  await game.press('ArrowUp')
  await expect(game.page.locator('.offer .ware').first()).toBeFocused()
  await game.press('Enter')
  const bought = { room: 1, perks: [perk], length: length - price }
  const { steps } = await game.sees({ expedition: bought })
  await expect(game.page.locator('.offer .ware.bought')).toBeFocused()
  await game.quit()

  game = await launch()
  await game.sees({ isHome: true, steps, expedition: bought })
  await game.press('Space')
  await expect(game.page.locator('.offer .door').first()).toBeFocused()
  await game.press('d', 'Space')
  await game.sees({ phase: 'ready', expedition: { ...bought, room: 2, path: [{}, offer[1]] } })
  await expect(game.page.locator('.perks button')).toHaveCount(1)
})

test('a click or a gamepad takes a door, and a ware that is too dear does nothing', async ({ game }) => {
  await reachOffer(game)
  const reroll = game.page.getByRole('button', { name: 'Other perks' })
  for (let steps = (await game.view()).steps; (await reroll.getAttribute('aria-disabled')) === 'false';) {
    await reroll.click()
    await game.sees({ steps: ++steps })
  }
  const { steps } = await game.view()
  await reroll.click({ force: true })
  await expect(game.page.locator('.offer .details')).toContainText('Too dear')
  await game.page.locator('.offer .door').first().click()
  await game.sees({ steps: steps + 1, phase: 'ready', expedition: { room: 2 } })

  const offer = await reachOffer(game)
  const pad = await plugIn(game.page)
  await pad.press('right', 'a')
  await game.sees({ expedition: { room: 2, path: [{}, offer[1]] } })
})

test('the last heart on sale keeps its button and the focus, so that a second Enter takes no door', async ({
  game,
}) => {
  const run = startExpedition(expeditionSetup(SEED, 1))
  while (!awaitsRetry(run.game)) advanceRun(run, [run.game.snakes[0].heading])
  chooseInRun(run, 0)
  playRoom(run, { ...CAREFUL, greed: 9 })
  await game.send({ type: 'playExpedition', seed: SEED })
  await game.stepThrough(run.recording.moves[0].replace('0', ''))
  await expect(game.page.locator('.offer .door').first()).toBeFocused()
  const heal = game.page.getByRole('button', { name: 'Heal a heart' })
  await heal.press('Enter')
  await expect(heal).toHaveAttribute('aria-disabled', 'true')
  await expect(heal).toBeFocused()
})
