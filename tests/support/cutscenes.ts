import type { Page } from '@playwright/test'

const clockOf = (page: Page) =>
  page.waitForFunction(() => document.getAnimations().find(({ id }) => id === 'cutscene')!)

/** Stops the cutscene on show at that time. It becomes endless, so that `settle` leaves it there. */
export async function holdCutsceneAt(page: Page, seconds) {
  const clock = await clockOf(page)
  await clock.evaluate(async (clock, seconds) => {
    clock.pause()
    clock.effect!.updateTiming({ iterations: Infinity })
    clock.currentTime = 1000 * seconds
    await new Promise(requestAnimationFrame)
  }, seconds)
}

/** Takes the cutscene on show straight to its end, as if it had been watched. */
export async function watchToEnd(page: Page) {
  const clock = await clockOf(page)
  await clock.evaluate((clock) => clock.finish())
}
