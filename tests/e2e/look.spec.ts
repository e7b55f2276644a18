import { PNG } from 'pngjs'
import { fitBoard } from '../../renderer/board/layout'
import { CANVAS_SIDE, PAGE } from '../../shared/contract/page-size'
import { BUTTON_ACTIONS, FIXED_KEYS } from '../../shared/controls/actions'
import { labelOf } from '../../shared/controls/key-labels'
import { SHORTCUTS } from '../../shared/controls/shortcuts'
import { DEFAULT_BINDINGS } from '../../shared/formats/bindings'
import { en } from '../../shared/messages/en'
import { TWIST_NAMES } from '../../shared/rules/twists'
import { THEME_CHOICES, themeFor } from '../../shared/themes'
import { colourAt } from '../support/board-colours'
import { boardThreadOf } from '../support/board-thread'
import { expect, test } from '../support/fixtures'
import { holdPage, seedWithFoodAt } from '../support/game-page'

const night = themeFor('night', false)

test('each theme paints its own board, and the default follows the system', async ({ game }) => {
  await game.newGame({ seed: 1 })
  for (const theme of THEME_CHOICES) {
    await game.set({ theme })
    await expect.poll(() => colourAt(game.page, 62, 0.02, 0.02)).toBe(themeFor(theme, false).ground[0])
    await expect.poll(() => colourAt(game.page, 467, 0.1, 0.5)).not.toBe(themeFor(theme, false).ground[0])
  }
  await game.set({ theme: 'system' })
  await game.page.emulateMedia({ colorScheme: 'dark' })
  await expect.poll(() => colourAt(game.page, 62, 0.02, 0.02)).toBe(night.ground[0])
})

for (const scale of [1, 1.25, 1.5, 2]) {
  test(`at display scale ${scale}, Swing has black squares with a gap of one device pixel`, async ({ game }) => {
    await game.newGame({ seed: 1 })
    await game.set({ theme: 'swing' })
    // As when the window is moved to another monitor.
    const devtools = await game.page.context().newCDPSession(game.page)
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width: PAGE.width,
      height: PAGE.height + 1,
      deviceScaleFactor: scale,
      mobile: false,
    })
    // On a small screen the page is zoomed out.
    const zoom = await game.app.evaluate(
      async ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.zoomFactor,
    )
    const side = Math.round(CANVAS_SIDE * zoom * scale)
    await expect(game.page.locator('.board canvas')).toHaveJSProperty('width', side)
    const size = fitBoard({ width: 30, height: 30 }, side).cell
    const row = () => Promise.all([0, size - 2, size - 1].map((x) => colourAt(game.page, 467, (x + 0.5) / size)))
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
    await game.playTo(2, 'ArrowUp')
    await expect.poll(() => counter.evaluate(({ waiting }) => waiting)).toBe(0)
    return counter.evaluate(({ asked }) => asked)
  }
  expect(await framesForTwoSteps()).toBeGreaterThan(8)
  await game.page.emulateMedia({ reducedMotion: 'reduce' })
  expect(await framesForTwoSteps()).toBeLessThan(8)
})

test('on Home the snake looks about for a few seconds, and then no frame is drawn', async ({ game }) => {
  const picture = () => game.page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL())
  await game.newGame({ seed: 1 })
  await game.press('h')
  await game.sees({ isHome: true })
  const seen = [await picture()]
  await expect
    .poll(
      async () => (seen.push(await picture()), seen.slice(-3).every((one) => one === seen.at(-1)) && seen.length > 3),
      { intervals: [400] },
    )
    .toBe(true)
  expect(new Set(seen).size).toBeGreaterThan(3)
})

test('the wardrobe dresses the snake and the food, and the choice is kept', async ({ launch }) => {
  const game = await launch()
  const panel = await game.open('wardrobe')
  await expect(panel.locator('.choice')).toHaveCount(10 + 10 + 6 + 7)
  await expect(panel.getByRole('button', { name: 'Orange' })).toBeDisabled()
  for (const name of ['Bumblebee', 'Cherries']) await panel.getByRole('button', { name }).click()
  await expect.poll(game.profile).toMatchObject({ settings: { foodLook: 'cherries' } })
  await game.quit()
  const again = await launch()
  const { snakes, foods } = await again.newGame({ seed: seedWithFoodAt({}, -300) })
  await expect.poll(() => colourAt(again.page, snakes[0].cells[1], 0.25, 0.65)).toBe('#ffcd2e')
  await expect.poll(() => colourAt(again.page, foods[0], 0.3, 0.5)).toBe('#f23a60')
})

test('Help names every action, shortcut, steering set and twist, each with its keys', async ({ game }) => {
  const panel = await game.open('help')
  const rows = await panel.locator('dl > div').allTextContents()
  const named = (name, codes) => name + codes.map((code) => labelOf(code, new Map(), en)).join('')
  expect(rows.map((row) => row.replace('⌘', 'Ctrl+'))).toEqual(
    expect.arrayContaining([
      ...BUTTON_ACTIONS.map((action) => named(en.actions[action], DEFAULT_BINDINGS[action])),
      ...Object.entries(SHORTCUTS).map(([name, { keys }]) => en.shortcuts[name] + keys.replace('CmdOrCtrl', 'Ctrl')),
      ...['↑←↓→', 'WASD', 'IJKL', 'Num 8Num 4Num 5Num 6'].map((keys, set) => en.keys.set(set + 1) + keys),
      ...Object.entries(FIXED_KEYS).map(([job, key]) => named(en.help.fixedKeys[job], [key])),
      named(en.help.replayJobs.ending, ['End']),
    ]),
  )
  await expect(panel.locator('.twists svg + b')).toHaveText(TWIST_NAMES.map((twist) => en.twists[twist].name))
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
      await game.playTo(steps, steps === 25 ? 'b' : 'Space')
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
