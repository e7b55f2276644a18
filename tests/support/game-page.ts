import { expect, type Page } from '@playwright/test'
import type { Profile, SnakeBridge } from '../../shared/contract/bridge'
import type { LabView } from '../../shared/contract/lab-view'
import type { GameView } from '../../shared/contract/view'
import { DIRECTION_OF } from '../../shared/play/recording'
import type { Trophies } from '../../shared/players/trophies'
import type { Records } from '../../shared/records/records'
import { createGame } from '../../shared/rules/create-game'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import type { Collection } from '../../shared/stages/collection'
import type { Progress } from '../../shared/stages/progress'
import { colourAt } from './board-colours'

declare global {
  interface Window {
    snake: SnakeBridge
    /** Every view since the test took hold of the page. */
    views: GameView[]
  }
}

/** A seed whose first food lies `offset` cell numbers from the head. */
export function seedWithFoodAt(setup, offset) {
  for (let seed = 0; ; seed++) {
    const { foods, snakes } = createGame({ ...DEFAULT_SETUP, ...setup, seed })
    if (foods[0] === snakes[0].ring[snakes[0].headAt] + offset) return seed
  }
}

/** Takes each of `moves`, given as `URDL`, at once from a pause. Resolves when every command has been answered with its view. */
export async function stepThrough(page: Page, moves) {
  const ways = [...moves].map((letter) => DIRECTION_OF[letter])
  const viewsDue = await page.evaluate((ways) => {
    for (const way of ways) {
      window.snake.changeDirection(way)
      window.snake.send({ type: 'pause' })
    }
    return window.views.length + 2 * ways.length
  }, ways)
  await page.waitForFunction((viewsDue) => window.views.length >= viewsDue, viewsDue)
}

export type GamePage = Awaited<ReturnType<typeof holdPage>>

/** The game as a player meets it: through keys, the bridge and the canvas. */
export async function holdPage(page: Page) {
  await page.locator('.side.right').waitFor()
  await page.evaluate(async () => {
    window.views = []
    await new Promise((resolve) => window.snake.subscribe((view) => resolve(window.views.push(view))))
  })

  const latestOf = (feed) =>
    page.evaluate(async (feed) => {
      let stop
      const value = await new Promise<never>((resolve) => (stop = window.snake[feed](resolve)))
      stop()
      return value
    }, feed)

  const game = {
    page,
    view: () => page.evaluate(() => window.views.at(-1)!),
    views: () => page.evaluate(() => window.views),
    /** Waits until the latest view matches, and returns it. */
    async sees(expected) {
      await expect.poll(game.view, { intervals: [20] }).toMatchObject(expected)
      return game.view()
    },
    async reaches(steps) {
      await page.waitForFunction((steps) => window.views.at(-1)!.steps >= steps, steps)
    },
    /** The page learns of a change of focus some time after the window manager. */
    seesFocus: (hasFocus) => expect.poll(() => page.evaluate(() => document.hasFocus())).toBe(hasFocus),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key)
    },
    send: (command) => page.evaluate((command) => window.snake.send(command), command),
    set: (settings) => game.send({ type: 'changeSettings', settings }),
    profile: (): Promise<Profile> => latestOf('subscribeToProfile'),
    records: (): Promise<Records> => latestOf('subscribeToRecords'),
    progress: (): Promise<Progress> => latestOf('subscribeToProgress'),
    collection: (): Promise<Collection> => latestOf('subscribeToCollection'),
    lab: (): Promise<LabView> => latestOf('subscribeToLab'),
    trophies: (): Promise<Trophies> => latestOf('subscribeToTrophies'),
    /** Opens a panel, and gives it once it is on show. */
    async open(panel) {
      await game.send({ type: 'showPanel', panel })
      await page.locator(`dialog.${panel} :focus`).waitFor()
      return page.getByRole('dialog')
    },
    async newGame(setup) {
      await page.evaluate((setup) => {
        window.views = window.views.slice(-1)
        window.snake.newGame(setup)
      }, setup)
      await page.waitForFunction(() => window.views.length > 1)
      return game.sees({ phase: 'ready', steps: 0, setup })
    },
    colourAt: (cell, x?, y?) => colourAt(page, cell, x, y),
  }
  return game
}
