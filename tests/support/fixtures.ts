import { expect, test as base } from '@playwright/test'
import { launchApp, spawnApp } from './app'
import { openDisplay } from './display'
import { inScratchFolder } from './scratch'

type Launched = Awaited<ReturnType<typeof launchApp>>
type Spawned = Awaited<ReturnType<typeof spawnApp>>

interface Fixtures {
  dataFolder: string
  launch: (options?: object) => Promise<Launched>
  spawn: (options?: object) => Promise<Spawned>
  game: Launched
}

/** Offers `start` to a test, on its display and data folder, and quits whatever it started. No page may have had an error. */
const starter =
  (start) =>
  async ({ display, dataFolder }, use) => {
    const started: { quit(): Promise<void>; problems: string[] }[] = []
    await use(async (options) => {
      started.push(await start({ env: display.env, dataFolder, ...options }))
      return started.at(-1)
    })
    for (const game of started) await game.quit()
    expect(started.flatMap((game) => game.problems)).toEqual([])
  }

export const test = base.extend<Fixtures, { display: Awaited<ReturnType<typeof openDisplay>> }>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const display = await openDisplay()
      await use(display)
      display.close()
    },
    { scope: 'worker' },
  ],
  // eslint-disable-next-line no-empty-pattern -- as above
  dataFolder: ({}, use) => inScratchFolder(use),
  launch: starter(launchApp),
  spawn: starter(spawnApp),
  game: async ({ launch }, use) => use(await launch()),
})

export { expect }
