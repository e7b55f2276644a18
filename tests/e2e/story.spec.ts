import { ARROWS } from '../../shared/controls/keys'
import { LANGUAGES } from '../../shared/messages'
import { DIRECTION_OF } from '../../shared/play/recording'
import { PROOFS } from '../stages/checks'
import { axeViolations } from '../support/axe'
import { holdCutsceneAt, watchToEnd } from '../support/cutscenes'
import { expect, test } from '../support/fixtures'
import { clearedThrough, storePlayer } from '../support/journey-progress'
import { clippedTexts, settle } from '../support/layout'
import { plugIn, unreachableByPad } from '../support/pads'
import { visitStoryScreens } from '../support/screens'

const skipButton = (page) => page.getByRole('button', { name: /^Press any \w+ to skip$/ })
const stop = (page, id) => page.getByRole('button', { name: new RegExp(`^${id} `) })

/** Makes the last move of the try that `storePlayer` left. */
async function clear(game, id) {
  await game.send({ type: 'playStage', id })
  await game.sees({ trial: { id }, panel: undefined, isHome: false })
  await game.press(ARROWS[DIRECTION_OF[PROOFS[id][0].at(-1)!]])
  await game.sees({ outcome: { type: 'won' } })
}

test('the opening is shown once, is skipped by a key that does nothing else, and can be seen again', async ({
  launch,
}) => {
  const game = await launch()
  await game.press('1')
  await expect(skipButton(game.page)).toHaveAccessibleDescription(/golden apple/)
  await game.press('Escape')
  await expect(stop(game.page, '1-1')).toBeFocused()
  await game.quit()

  const again = await launch()
  await again.press('1')
  await expect(stop(again.page, '1-1')).toBeFocused()
  const watch = again.page.getByRole('button', { name: 'Watch again: The opening' })
  for (const key of ['Enter', 'Space', 'h', 'ArrowDown']) {
    await watch.press('Enter')
    await expect(skipButton(again.page)).toBeFocused()
    // Held, so that it repeats.
    for (let presses = 0; presses < 3; presses++) await again.page.keyboard.down(key)
    await again.page.keyboard.up(key)
    await expect(watch, key).toBeFocused()
  }
  await again.sees({ panel: 'journey', trial: undefined })
})

test('a click or a gamepad’s button skips a cutscene, and does nothing else', async ({ game }) => {
  const { page } = game
  await game.open('journey')
  // Where Start is on the map.
  await page.mouse.dblclick(800, 590)
  await expect(stop(page, '1-1')).toBeFocused()
  const pad = await plugIn(page)
  const watch = page.getByRole('button', { name: 'Watch again: The opening' })
  await watch.focus()
  await pad.press('a')
  await expect(skipButton(page)).toHaveText('Press any button to skip')
  await pad.press('b')
  await expect(watch).toBeFocused()
  await game.sees({ panel: 'journey', trial: undefined })
})

test('a world’s moment outlasts a held Enter and a quit, and leaves the next stage ready under Enter', async ({
  launch,
  dataFolder,
}) => {
  await storePlayer(dataFolder, { progress: clearedThrough('1-7') }, '1-8')
  const game = await launch()
  await clear(game, '1-8')
  await game.page.keyboard.down('Enter')
  await holdCutsceneAt(game.page, 1)
  await game.page.keyboard.down('Enter')
  await game.page.keyboard.up('Enter')
  await expect(skipButton(game.page)).toHaveAccessibleDescription(/^Dozy has yielded.*Shore/)
  await game.quit()

  const again = await launch()
  await again.open('journey')
  await watchToEnd(again.page)
  await expect(stop(again.page, '2-1')).toBeFocused()
  await again.press('Enter')
  await again.sees({ trial: { id: '2-1' }, panel: undefined })
})

test('a world’s moment holds the panel still from its first frame', async ({ launch, dataFolder }) => {
  await storePlayer(dataFolder, { progress: clearedThrough('1-7') }, '1-8')
  const game = await launch()
  const { page } = game
  await clear(game, '1-8')
  const [overflow] = await Promise.all([
    page.evaluate(
      () =>
        new Promise((resolve) =>
          addEventListener('focusin', ({ target }) => {
            const panel = (target as Element).closest('dialog:has(.skip)')
            if (panel) resolve([panel.scrollWidth - panel.clientWidth, panel.scrollHeight - panel.clientHeight])
          }),
        ),
    ),
    game.open('journey'),
  ])
  expect(overflow).toEqual([0, 0])
})

test('the last boss leads to the finale, with the player’s figures, and then to the seventh world', async ({
  launch,
  dataFolder,
}) => {
  await storePlayer(dataFolder, { progress: clearedThrough('6-7') }, '6-8')
  const game = await launch()
  const { page } = game
  await expect((await game.open('journey')).getByRole('tab')).toHaveCount(6)
  await clear(game, '6-8')
  const { steps } = await game.view()
  await game.press('Enter')
  await holdCutsceneAt(page, 23)
  await expect(page.locator('.figures dd').nth(1)).toHaveText('48')
  await expect(page.locator('.figures dd').nth(3)).toHaveText((4700 + steps).toLocaleString('en'))
  await expect(page.locator('.lettering')).toHaveText(['Dozy', 'Barnacle', 'Toady', 'Flip', 'Murmur', 'Lodestar'])
  await game.press('x')
  await expect(stop(page, '7-1')).toBeFocused()
  await expect(page.getByRole('tab')).toHaveCount(7)
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0)
})

test('with reduced motion a cutscene is a few stills', async ({ game }) => {
  await game.page.emulateMedia({ reducedMotion: 'reduce' })
  await game.open('journey')
  const pictures: string[] = []
  for (const seconds of [0.5, 2.5, 3]) {
    await holdCutsceneAt(game.page, seconds)
    pictures.push(await game.page.locator('.shot:not([hidden]) > svg:last-child').innerHTML())
  }
  expect(pictures.map((picture) => picture === pictures[0])).toEqual([true, true, false])
})

test('a rebuilt stage is marked as new, with its stars, until it is cleared again', async ({ launch, dataFolder }) => {
  await storePlayer(dataFolder, { progress: clearedThrough('1-2', ['1-1']) }, '1-1')
  const game = await launch()
  const panel = await game.open('journey')
  await expect(stop(panel, '1-1')).toHaveAccessibleDescription(/rebuilt.*Stars: 2 of 3/)
  await expect(panel.locator('.stop .new-mark')).toHaveText(['New'])
  await expect(stop(panel, '1-4')).toHaveAttribute('aria-disabled', 'false')
  await clear(game, '1-1')
  await expect((await game.open('journey')).locator('.new-mark')).toHaveCount(0)
})

test('a prize is shown being worn, fits its card in every language, and is put on with one button', async ({
  launch,
  dataFolder,
}) => {
  // With fifteen stars, any clear opens the orange.
  const progress = clearedThrough('1-7')
  progress['1-1']!.met = [true, true]
  await storePlayer(dataFolder, { progress }, '1-8')
  const game = await launch()
  await clear(game, '1-8')
  await game.page.locator('.prize-offer > div > svg').waitFor()
  for (const language of LANGUAGES.toReversed()) {
    await game.set({ language })
    await expect(game.page.locator('html')).toHaveAttribute('lang', language)
    await settle(game.page)
    const overflowing = await game.page
      .locator('.side.right, .side .card, .prize-offer, .prize-offer > *')
      .evaluateAll((boxes) =>
        boxes
          .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 2)
          .map((box) => box.outerHTML),
      )
    expect(overflowing, language).toEqual([])
  }
  await game.page.getByRole('button', { name: 'Wear it' }).click()
  await expect.poll(game.profile).toMatchObject({ settings: { foodLook: 'orange' } })
  await game.press('Enter')
  await game.sees({ panel: 'journey' })
})

for (const [index, language] of LANGUAGES.entries()) {
  test(
    `in ${language}, the seven maps and the cutscenes pass axe and have nothing clipped`,
    { tag: index > 0 ? '@sweep' : [] },
    async ({ launch, dataFolder }) => {
      test.slow()
      await storePlayer(dataFolder, { progress: clearedThrough('7-8', ['1-8', '7-1']), story: { sky: 'seen' } })
      const game = await launch()
      await game.set({ language, theme: ['day', 'night', 'contrast'][index % 3] })
      await expect(game.page.locator('html')).toHaveAttribute('lang', language)
      await visitStoryScreens(game, async (screen) => {
        expect(await clippedTexts(game.page), screen).toEqual([])
        expect(await axeViolations(game.page), screen).toEqual([])
      })
    },
  )
}

test('a gamepad’s d-pad reaches every cutscene’s button', async ({ launch, dataFolder }) => {
  await storePlayer(dataFolder, { progress: clearedThrough('7-8'), story: { sky: 'seen' } })
  const game = await launch()
  await plugIn(game.page)
  await game.open('journey')
  expect(await unreachableByPad(game.page)).toEqual([])
})
