import type { ElectronApplication } from '@playwright/test'
import { ARROWS } from '../../shared/controls/keys'
import { DIRECTION_OF } from '../../shared/play/recording'
import { stepThrough, type GamePage } from './game-page'

/** Gives the main process a clock that stands still once the game has taken `limit` steps. The game must be at rest, at `steps`. */
const takeOverClock = (app: ElectronApplication, steps) =>
  app.evaluateHandle(async ({ BrowserWindow }, steps) => {
    const BEAT_MS = 4
    const clock = { limit: Infinity }
    let now = performance.now()
    performance.now = () => now
    setInterval(() => steps < clock.limit && (now += BEAT_MS), BEAT_MS)

    const { webContents } = BrowserWindow.getAllWindows()[0]
    const send = webContents.send.bind(webContents)
    webContents.send = (channel, patches) => {
      steps = patches.view?.whole?.steps ?? patches.view?.fields?.steps?.whole ?? steps
      send(channel, patches)
    }
    return clock
  }, steps)

/**
 * For what must happen at an exact step. The snake moves in the main process, so on a busy machine it can take another step before
 * an answer to the last one is back, even from the page.
 */
export function pacingOf(app: ElectronApplication, game: GamePage) {
  let clock: Awaited<ReturnType<typeof takeOverClock>> | undefined

  /** Lets time pass until the game has taken `steps` steps. It then waits there, unpaused, for the next call. */
  async function holdAt(steps) {
    clock ??= await takeOverClock(app, (await game.view()).steps)
    await clock.evaluate(async (clock, steps) => (clock.limit = steps), steps)
  }
  const release = () => holdAt(Infinity)

  return {
    holdAt,
    /** Presses a key that sets the snake going, and pauses the game when it has taken `steps` steps. */
    async playTo(steps, key) {
      await holdAt(steps)
      await game.press(key)
      await game.sees({ phase: 'playing', steps })
      await game.press('p')
      const view = await game.sees({ phase: 'paused', steps })
      await release()
      return view
    },
    /** Presses a real key for each turn of `moves`, given as `URDL`, as the game comes to it. */
    async playByKeys(moves) {
      for (const [steps, letter] of [...moves].entries()) {
        if (letter === moves[steps - 1]) continue
        await holdAt(steps)
        await game.reaches(steps)
        await game.press(ARROWS[DIRECTION_OF[letter]])
        await game.sees({ snakes: [{ gaze: DIRECTION_OF[letter] }] })
      }
      await release()
    },
    async stepThrough(moves) {
      await holdAt(0)
      await stepThrough(game.page, moves)
      await release()
    },
  }
}
