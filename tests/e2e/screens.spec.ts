import AxeBuilder from '@axe-core/playwright'
import { CATALOGUES, LANGUAGES } from '../../shared/messages'
import { expect, test } from '../support/fixtures'
import { clippedTexts } from '../support/layout'
import { plugIn, unreachableByPad } from '../support/pads'
import { visitEveryScreen } from '../support/screens'

for (const [index, language] of LANGUAGES.entries()) {
  test(`in ${language}, every screen passes axe and has nothing clipped, and the menu and the dialog speak it`, async ({
    game,
  }) => {
    test.slow()
    const t = await CATALOGUES[language].load()
    const dialogs = await game.recordDialogs()
    await game.set({ language, theme: ['day', 'night', 'contrast'][index % 3] })
    await expect(game.page.locator('.tiles')).toContainText(t.tiles.names.calendar)
    expect(
      await game.app.evaluate(async ({ Menu }) => Menu.getApplicationMenu()!.items.map((item) => item.label)),
    ).toContain(t.menu.game)
    await visitEveryScreen(game, async (screen) => {
      expect(await clippedTexts(game.page), screen).toEqual([])
      const { violations } = await new AxeBuilder({ page: game.page }).setLegacyMode().analyze()
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        screen,
      ).toEqual([])
    })
    expect(await dialogs()).toMatchObject([{ title: t.dialog.lostTitle }])
  })
}

test('on every screen, Home is one step away, and a gamepad’s d-pad reaches every control', async ({ game }) => {
  test.slow()
  await game.recordDialogs()
  await plugIn(game.page)
  await visitEveryScreen(game, async (screen) => {
    const scope = (await game.view()).panel ? game.page.getByRole('dialog') : game.page
    if (!screen.startsWith('home'))
      await expect(scope.getByRole('button', { name: 'Home', exact: true }).first(), screen).toBeVisible()
    expect(await unreachableByPad(game.page), screen).toEqual([])
  })
})

test('a screen reader is told the phase and the score', async ({ game }) => {
  await game.newGame({ rules: 'wrap' })
  await game.press('ArrowUp')
  await expect(game.page.locator('main').getByRole('status')).toHaveText(/Playing.*Score: \d/)
})
