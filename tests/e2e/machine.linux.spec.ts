import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { isRoot } from '../../build/commands'
import { electronPath } from '../../build/electron-runtime'
import { PAGE } from '../../shared/contract/page-size'
import { themeFor } from '../../shared/themes'
import { openDisplay } from '../support/display'
import { expect, test } from '../support/fixtures'

test('a read-only data folder gives a running game and one notice', async ({ spawn, dataFolder }) => {
  chmodSync(dataFolder, 0o555)
  // Root writes anywhere, unless it gives up that power.
  const asAnyone = isRoot ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : []
  const game = await spawn({ command: [...asAnyone, electronPath(), '.'] })
  await expect(game.page.getByRole('alert')).toContainText('permission is denied')
  await game.set({ theme: 'lcd' })
  await game.newGame({ level: 10 })
  await game.press('ArrowUp')
  await game.sees({ phase: 'over' })
  expect((await game.profile()).notices).toHaveLength(1)
})

test('a full disk is told once, and the old file stays whole', async ({ launch, dataFolder }) => {
  const game = await launch()
  const file = join(dataFolder, 'settings.json')
  await game.set({ theme: 'lcd' })
  await expect.poll(() => existsSync(file)).toBe(true)
  // Whatever is written to this device fails as on a full disk.
  symlinkSync('/dev/full', `${file}.draft`)
  await game.set({ theme: 'swing' })
  await expect(game.page.getByRole('alert').locator('p')).toHaveText([/the disk is full/])
  expect(JSON.parse(readFileSync(file, 'utf8')).theme).toBe('lcd')
})

test('the language follows the system', async ({ spawn, display }) => {
  const game = await spawn({
    env: { ...display.env, LANGUAGE: 'zh_CN:en', LANG: 'zh_CN.UTF-8', LC_ALL: 'zh_CN.UTF-8' },
  })
  await expect(game.page.locator('html')).toHaveAttribute('lang', 'zh-CN')
})

test('a board that does not fill the canvas reaches the screen unblurred at every display scale', async ({ spawn }) => {
  const screen = await openDisplay('2000x1500')
  try {
    for (const scale of [1, 1.25, 1.5, 2]) {
      const game = await spawn({ env: screen.env, args: [`--force-device-scale-factor=${scale}`] })
      await game.set({ theme: 'swing' })
      await game.newGame({ rules: 'classic', width: 23, height: 17, seed: 1 })
      const devtools = await game.page.context().newCDPSession(game.page)
      // Along the snake: the page, the board's edge, the ground and the black squares, with no shade in between.
      const shadesAlongSnake = async () => {
        const shot = await devtools.send('Page.captureScreenshot')
        const { data, width, height } = PNG.sync.read(Buffer.from(shot.data, 'base64'))
        const row = Math.round((height * (16 + 300)) / PAGE.height)
        return new Set(Array.from({ length: Math.round(width * 0.67) }, (_, x) => data[4 * (row * width + x)]))
      }
      const { ui } = themeFor('swing', false)
      const expected = [ui.backdrop, ui.frame, '#ff', '#00'].map((colour) => parseInt(colour.slice(1, 3), 16))
      await expect.poll(shadesAlongSnake).toEqual(new Set(expected))
      await game.quit()
    }
  } finally {
    screen.close()
  }
})

test('a lock that is refused for an error is not taken for another instance', async ({
  spawn,
  display,
  dataFolder,
}) => {
  // Chromium puts the lock's socket in the temporary folder.
  const game = await spawn({ env: { ...display.env, TMPDIR: join(dataFolder, 'missing') } })
  await game.sees({ phase: 'ready' })
})
