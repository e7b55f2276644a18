import { frameOf, onOwnDisplay } from '../support/display'
import { expect, test } from '../support/fixtures'
import { clippedTexts } from '../support/layout'

async function expectOnScreen(display, game, width, height) {
  await display.waitForFocus('GreedSnake')
  const overhangs = async () => {
    const { left, top, right, bottom } = await frameOf(display)
    return [-left, -top, right - width, bottom - height].filter((overhang) => overhang > 0)
  }
  await expect.poll(overhangs).toEqual([])
  await expect.poll(() => clippedTexts(game.page)).toEqual([])
}

const heightOf = async (display) => {
  const { top, bottom } = await frameOf(display)
  return bottom - top
}

for (const [width, height, scale, least, most] of [
  [2560, 1440, 1, 972, 1032],
  [1920, 1080, 1.5, 972, 1080],
  [1920, 1080, 1.75, 1000, 1080],
  [1024, 570, 1, 530, 570],
  [1366, 768, 1, 648, 708],
]) {
  test(`on ${width}×${height} at ${100 * scale}%, all of the window is on the screen, at a fitting size`, ({ spawn }) =>
    onOwnDisplay(`${width}x${height}`, async (display) => {
      const game = await spawn({ env: display.env, args: [`--force-device-scale-factor=${scale}`] })
      await expectOnScreen(display, game, width, height)
      expect(await heightOf(display)).toBeGreaterThanOrEqual(least)
      expect(await heightOf(display)).toBeLessThanOrEqual(most)
      await game.quit()
    }))
}

test('the size and the place are the player’s, are remembered, and give way to a screen that shrinks', ({ spawn }) =>
  onOwnDisplay('1920x1080', async (display) => {
    const game = await spawn({ env: display.env })
    const sizes = (await game.open('settings')).getByRole('group', { name: 'Window size' }).getByRole('button')
    await expect(sizes).toHaveText(['Automatic', '75%', '100%', '125%', '150%', 'As large as fits'])
    await sizes.last().press('Enter')
    await expect.poll(() => heightOf(display)).toBeGreaterThan(1050)
    await expectOnScreen(display, game, 1920, 1080)
    await sizes.filter({ hasText: '125%' }).press('Enter')
    await expect.poll(() => game.page.evaluate(() => devicePixelRatio)).toBe(1.25)
    await display.xdotool('getactivewindow', 'windowmove', '--sync', '600', '150')
    await expect.poll(async () => (await game.profile()).settings.windowPlace?.x).toBeGreaterThanOrEqual(600)
    const frame = await frameOf(display)
    await game.quit()

    const again = await spawn({ env: display.env })
    await display.waitForFocus('GreedSnake')
    await expect.poll(() => frameOf(display)).toEqual(frame)
    await display.run('xrandr', '--newmode', 'small', '0', '1280', '0', '0', '0', '720', '0', '0', '0')
    await display.run('xrandr', '--addmode', 'screen', 'small')
    await display.run('xrandr', '--output', 'screen', '--mode', 'small')
    await expectOnScreen(display, again, 1280, 720)
    await again.quit()
  }))

test('in a window that is forced to another shape, the page is scaled and centred', async ({ spawn, display }) => {
  const game = await spawn()
  await display.waitForFocus('GreedSnake')
  // As a tiling window manager does, which takes no notice of a fixed size.
  const window = await display.xdotool('getactivewindow')
  await display.run('xprop', '-id', window, '-remove', 'WM_NORMAL_HINTS')
  await display.xdotool('windowsize', '--sync', window, '683', '384')
  const margins = () =>
    game.page.evaluate(() => {
      const { left, top, right, bottom } = document.body.getBoundingClientRect()
      return {
        isScaled: devicePixelRatio < 0.6,
        isCentred: Math.abs(left - (innerWidth - right)) < 2 && left > 50,
        fits: top > -1 && bottom < innerHeight + 2,
      }
    })
  await expect.poll(margins).toEqual({ isScaled: true, isCentred: true, fits: true })
})
