import { dirname, join } from 'node:path'
import { buildUnpacked } from '../../build/packaging'
import { expect, test as base } from '../support/fixtures'
import { seedWithFoodAt } from '../support/game-page'
import { inScratchFolder } from '../support/scratch'

const EXECUTABLE = { linux: 'greedsnake', win32: 'GreedSnake.exe', darwin: 'GreedSnake.app/Contents/MacOS/GreedSnake' }

export const test = base.extend<object, { elsewhere: string; unpacked: { folder: string; executable: string } }>({
  /** A folder outside the checkout, with an awkward name. */
  elsewhere: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    ({}, use) => inScratchFolder(use, 'Trò chơi 贪吃蛇 '),
    { scope: 'worker' },
  ],
  unpacked: [
    async ({ elsewhere }, use) => {
      // The release workflow names an installed app, to be played in place of a fresh build.
      const installed = process.env.INSTALLED_APP
      if (installed) return use({ folder: dirname(installed), executable: installed })
      const folder = await buildUnpacked(elsewhere)
      await use({ folder, executable: join(folder, EXECUTABLE[process.platform]) })
    },
    { scope: 'worker', timeout: 600_000 },
  ],
})

/** Eats one food and runs into the wall. */
export async function playToTheEnd(game) {
  const board = { rules: 'classic', width: 10, height: 10 }
  await game.newGame({ ...board, level: 8, seed: seedWithFoodAt(board, -10) })
  await game.press('ArrowUp')
  const { snakes } = await game.sees({ phase: 'over', outcome: { cause: 'wall' } })
  expect(snakes[0].score).toBeGreaterThanOrEqual(158)
  await expect(game.page.locator('.scores b').first()).toHaveText(String(snakes[0].score))
  await expect
    .poll(async () => (await game.colourAt(15, 0.5, 0.99)) === (await game.colourAt(13, 0.5, 0.99)))
    .toBe(false)
}

export { expect }
