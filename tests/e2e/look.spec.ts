import AxeBuilder from '@axe-core/playwright'
import { PNG } from 'pngjs'
import { PANELS } from '../../shared/contract/panels'
import { CATALOGUES, LANGUAGES } from '../../shared/messages'
import { THEME_CHOICES, themeFor } from '../../shared/themes'
import { boardThreadOf } from '../support/board-thread'
import { expect, test } from '../support/fixtures'
import { holdPage } from '../support/game-page'
import { clippedTexts } from '../support/layout'

const [day, night] = [themeFor('day', false), themeFor('night', false)]

test('each theme paints its own board, and the default follows the system', async ({ game }) => {
  await game.newGame({ seed: 1 })
  for (const theme of THEME_CHOICES) {
    await game.set({ theme })
    await expect.poll(() => game.colourAt(0)).toBe(themeFor(theme, false).ground[0])
    await expect.poll(() => game.colourAt(467, 0.1, 0.5)).not.toBe(themeFor(theme, false).ground[0])
  }
  await game.set({ theme: 'system' })
  await game.page.emulateMedia({ colorScheme: 'dark' })
  await expect.poll(() => game.colourAt(0)).toBe(night.ground[0])
})

for (const scale of [1, 1.25, 1.5, 2]) {
  test(`at display scale ${scale}, Swing has black squares with a gap of one device pixel`, async ({ game }) => {
    await game.newGame({ seed: 1 })
    await game.set({ theme: 'swing' })
    // As when the window is moved to another monitor.
    const devtools = await game.page.context().newCDPSession(game.page)
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width: 612,
      height: 613,
      deviceScaleFactor: scale,
      mobile: false,
    })
    await expect(game.page.locator('.board canvas')).toHaveJSProperty('width', 540 * scale)
    const size = Math.floor(18 * scale)
    const row = () => Promise.all([0, size - 2, size - 1].map((x) => game.colourAt(467, (x + 0.5) / size)))
    await expect.poll(row).toEqual(['#000000', '#000000', '#ffffff'])
  })
}

test('the snake glides through many frames a step, unless motion is reduced; at rest no frame is drawn', async ({
  game,
}) => {
  const board = await boardThreadOf(game.page)
  await holdPage(game.page)
  const counter = await board.evaluateHandle(() => {
    const counter = { asked: 0, waiting: 0 }
    const request = requestAnimationFrame
    self.requestAnimationFrame = (paint) => {
      counter.asked++
      counter.waiting++
      return request((now) => {
        paint(now)
        counter.waiting--
      })
    }
    return counter
  })
  const framesForTwoSteps = async () => {
    await game.newGame({ level: 1, seed: 1 })
    await counter.evaluate((counter) => (counter.asked = 0))
    await game.pauseAt(2)
    await game.press('ArrowUp')
    await game.sees({ phase: 'paused' })
    await expect.poll(() => counter.evaluate(({ waiting }) => waiting)).toBe(0)
    return counter.evaluate(({ asked }) => asked)
  }
  expect(await framesForTwoSteps()).toBeGreaterThan(8)
  await game.page.emulateMedia({ reducedMotion: 'reduce' })
  expect(await framesForTwoSteps()).toBeLessThan(8)
})

test('behind Help, one block walks clockwise round the edge', async ({ game }) => {
  await game.press('F1')
  await expect(game.page.getByRole('dialog')).toContainText('Scoring')
  const isIn = async (cells) =>
    (await Promise.all(cells.map((cell) => game.colourAt(cell)))).includes(day.skins[0].head)
  const topRow = Array.from({ length: 28 }, (_, x) => x + 1)
  await expect.poll(() => isIn(topRow), { intervals: [50] }).toBe(true)
  await expect.poll(() => isIn(topRow.map((y) => 30 * y + 29)), { intervals: [50] }).toBe(true)
})

for (const language of LANGUAGES) {
  test(`${language} is spoken at once by page, menu and dialog, and nothing is clipped`, async ({ game }) => {
    const t = CATALOGUES[language]
    const dialogs = await game.recordDialogs()
    await game.set({ language })
    await expect(game.page.locator('.top-bar')).toContainText(t.bar.newGame)
    expect(await game.app.evaluate(({ Menu }) => Menu.getApplicationMenu()!.items.map((item) => item.label))).toContain(
      t.menu.game,
    )
    expect(await clippedTexts(game.page)).toEqual([])
    for (const panel of PANELS) {
      await game.send({ type: 'showPanel', panel })
      await expect(game.page.getByRole('dialog', { name: t.shortcuts[panel] })).toBeVisible()
      expect(await clippedTexts(game.page)).toEqual([])
    }
    await game.newGame({ level: 10 })
    await game.press('ArrowUp')
    await expect.poll(dialogs).toMatchObject([{ title: t.dialog.lostTitle }])
    expect(await clippedTexts(game.page)).toEqual([])
  })
}

test('the page and every panel pass axe, and a screen reader is told the phase and score', async ({ game }) => {
  const violations = async () => (await new AxeBuilder({ page: game.page }).setLegacyMode().analyze()).violations
  expect(await violations()).toEqual([])
  for (const panel of PANELS) {
    await game.send({ type: 'showPanel', panel })
    await expect(game.page.locator(`dialog.${panel} :focus`)).toBeVisible()
    expect(await violations()).toEqual([])
  }
  await game.newGame({ rules: 'wrap' })
  await game.press('ArrowUp')
  await expect(game.page.locator('main').getByRole('status')).toHaveText(/Playing.*Score: \d/)
})

/** A shape that is clipped has its edge smoothed a little differently, which does not count. */
function unlikePixels(...dataUrls) {
  const [a, b] = dataUrls.map((url) => PNG.sync.read(Buffer.from(url.split(',')[1], 'base64')).data)
  return new Set([...a.keys()].filter((byte) => Math.abs(a[byte] - b[byte]) > 60).map((byte) => byte >> 2)).size
}

for (const theme of ['day', 'lcd']) {
  test(`in ${theme}, repainting only what changed leaves the board as repainting all of it would`, async ({ game }) => {
    const picture = () => game.page.locator('.board canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL())
    await game.set({ theme })
    await game.newGame({
      rules: 'wrap',
      width: 14,
      height: 14,
      level: 9,
      foodCount: 5,
      seed: 1,
      twists: ['bonus', 'portals', 'growing-walls', 'rush'],
    })
    for (const steps of [25, 50, 75]) {
      await game.pauseAt(steps)
      await game.press(steps === 25 ? 'b' : 'Space')
      await game.sees({ phase: 'paused', steps })
      // The glide and the effects have run out once two pictures are the same.
      let partial
      await expect.poll(async () => partial === (partial = await picture()), { intervals: [200] }).toBe(true)
      await game.set({ theme: 'night' })
      await expect.poll(picture).not.toBe(partial)
      await game.set({ theme })
      await expect.poll(async () => unlikePixels(partial, await picture())).toBeLessThan(5)
    }
  })
}
