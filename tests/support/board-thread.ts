/** The worker that draws the board. The page is reloaded, because Playwright only sees a worker that starts after it has attached. */
export async function boardThreadOf(page) {
  const [worker] = await Promise.all([page.waitForEvent('worker'), page.reload()])
  await page.waitForFunction(() => performance.getEntriesByName('board drawn').length > 0)
  return worker
}
