import { CATALOGUES, LANGUAGES } from '../../shared/messages'
import { BUILT_IN } from '../../shared/stages/built-in'
import { PROOFS, wayToDeadEnd } from '../stages/checks'
import { axeViolations } from '../support/axe'
import { expect, test } from '../support/fixtures'
import { clippedTexts } from '../support/layout'
import { plugIn, unreachableByPad } from '../support/pads'
import { visitEveryScreen } from '../support/screens'
import { openPlayer } from '../support/stored-player'

for (const [index, language] of LANGUAGES.entries()) {
  test(
    `in ${language}, every screen passes axe and has nothing clipped, and the menu and the dialog speak it`,
    { tag: index > 0 ? '@sweep' : [] },
    async ({ game }) => {
      test.slow()
      const t = await CATALOGUES[language].load()
      const dialogs = await game.recordDialogs()
      await game.set({ language, theme: ['day', 'night', 'contrast'][index % 3] })
      await expect(game.page.locator('.tile.calendar')).toContainText(t.tiles.names.calendar)
      expect(
        await game.app.evaluate(async ({ Menu }) => Menu.getApplicationMenu()!.items.map((item) => item.label)),
      ).toContain(t.menu.game)
      await visitEveryScreen(game, async (screen) => {
        expect(await clippedTexts(game.page), screen).toEqual([])
        expect(await axeViolations(game.page), screen).toEqual([])
      })
      expect(await dialogs()).toMatchObject([{ title: t.dialog.lostTitle }])
    },
  )
}

test(
  'every screen has its way back, and a gamepad’s d-pad reaches every control',
  { tag: '@sweep' },
  async ({ game }) => {
    test.slow()
    await game.recordDialogs()
    await plugIn(game.page)
    await visitEveryScreen(game, async (screen) => {
      const wayBack = (await game.view()).panel
        ? game.page.locator('.panel-bar > button')
        : game.page.getByRole('button', { name: 'Home', exact: true })
      if (!screen.startsWith('home')) await expect(wayBack, screen).toBeVisible()
      expect(await unreachableByPad(game.page), screen).toEqual([])
    })
  },
)

test(
  'no stage has anything clipped in any language, with its best on show and the longest hint',
  { tag: '@sweep' },
  async ({ launch, dataFolder }) => {
    test.slow()
    const veteran = await openPlayer(dataFolder)
    for (const id of BUILT_IN.keys()) {
      veteran.game.send('playStage', { id })
      veteran.game.follow(PROOFS[id][0])
    }
    await veteran.save()

    // A hint needs a search, so it is asked for only where the legend leaves it the least room.
    const kindsIn = (id) => new Set(BUILT_IN.get(id)!.rows.join('')).size + BUILT_IN.get(id)!.twists.length
    const puzzles = [...BUILT_IN].flatMap(([id, { pace }]) => (pace === 'turns' ? id : []))
    const crowded = puzzles.sort((a, b) => kindsIn(b) - kindsIn(a)).slice(0, 6)

    const game = await launch()
    for (const language of LANGUAGES) {
      const t = await CATALOGUES[language].load()
      await game.set({ language })
      for (const id of BUILT_IN.keys()) {
        await game.send({ type: 'playStage', id })
        await game.sees({ trial: { id } })
        if (crowded.includes(id)) {
          await game.send({ type: 'playAgain' })
          await game.stepThrough(wayToDeadEnd(id))
          await game.send({ type: 'hint' })
          await game.sees({ hint: { way: expect.any(String) } })
        }
        await game.page.locator('.best-try', { hasText: t.bar.best }).waitFor()
        expect(await clippedTexts(game.page), `${id} in ${language}`).toEqual([])
      }
    }
  },
)

test('a screen reader is told the phase and the score', async ({ game }) => {
  await game.newGame({ rules: 'wrap' })
  await game.press('ArrowUp')
  await expect(game.page.locator('.stage').getByRole('status')).toHaveText(/Playing.*Score: \d/)
})
