// From the launch, by way of a tile, to the real Game Over dialog and on to another game, with one device alone.
import { frameOf } from '../support/display'
import { expect, test } from '../support/fixtures'
import { plugIn } from '../support/pads'
import { touchScreenOf } from '../support/touch'

const BRISK = { width: 17, height: 15, phase: 'ready', isHome: false, panel: undefined }

/** Presses directions, each toward the button of that name, until it has the focus. */
async function walkTo(page, name, press) {
  const target = page.getByRole('button', { name })
  for (let presses = 0; presses < 20; presses++) {
    const [from, to] = await Promise.all([page.locator(':focus'), target].map((control) => control.boundingBox()))
    if (from.x === to.x && from.y === to.y) return
    await press(
      to.y + to.height <= from.y ? 'up' : to.y >= from.y + from.height ? 'down' : to.x < from.x ? 'left' : 'right',
    )
    await expect.poll(() => page.locator(':focus').boundingBox(), { intervals: [20] }).not.toEqual(from)
  }
  throw new Error(`${name} was not reached`)
}

test('by keyboard alone', async ({ spawn, display }) => {
  const game = await spawn()
  const key = (...keys) => display.xdotool('key', ...keys)
  await display.waitForFocus('GreedSnake')
  await expect(game.page.locator('.tile.setup kbd')).toHaveText('3')
  await key('3')
  await expect(game.page.getByRole('button', { name: 'Start' })).toBeFocused()
  for (const name of ['Brisk', 'Start']) {
    await walkTo(game.page, name, (way) => key(way[0].toUpperCase() + way.slice(1)))
    await key('Return')
  }
  await game.sees(BRISK)
  await key('Up')
  await display.waitForFocus('Game Over')
  await key('Return')
  await game.sees(BRISK)
  await display.waitForFocus('GreedSnake')
  await key('Down', 'h')
  await game.sees({ isHome: true, phase: 'paused' })
  await key('Tab', 'Tab', 'Return')
  await game.page.locator('.skip:focus').waitFor()
  await key('Return')
  await expect(game.page.locator('.stop:focus')).toBeVisible()
  await key('Return')
  await game.sees({ trial: { id: '1-1' }, isHome: false, phase: 'ready' })
})

test('by mouse alone', async ({ spawn, display }) => {
  const game = await spawn()
  const { page } = game
  await display.waitForFocus('GreedSnake')
  for (const name of ['Play', 'Brisk', 'Board', 'Speed 1', 'Start'])
    await page
      .getByText(name, { exact: true })
      .or(page.getByLabel(name, { exact: true }))
      .first()
      .click()
  await game.sees(BRISK)
  const { x, y, width, height } = (await page.locator('.board').boundingBox())!
  await page.mouse.click(x + width / 2, y + height - 25)
  await game.sees({ phase: 'playing', snakes: [{ heading: 'down' }] })
  await page.mouse.click(x + 10, y + 10)
  await game.sees({ snakes: [{ heading: 'left' }] })
  await page.mouse.move(x + 300, y + 200)
  // Sent together, so that a busy machine does not make a hold of the swipe.
  await Promise.all([page.mouse.down(), page.mouse.move(x + 305, y + 300, { steps: 4 })])
  await page.mouse.up()
  await game.sees({ snakes: [{ heading: 'down' }] })

  await display.waitForFocus('Game Over')
  await game.seesFocus(false)
  // A click that comes with the focus, within 50 ms, only wakes the window.
  const waking = await page.evaluateHandle(() => ({
    done: new Promise((resolve) => addEventListener('focus', () => setTimeout(resolve, 100))),
  }))
  // The dialog's first button is at the bottom left.
  const { left, bottom } = await frameOf(display)
  await display.xdotool('mousemove', String(left + 40), String(bottom - 20), 'click', '1')
  await game.sees(BRISK)
  await waking.evaluate(({ done }) => done)
  await page.mouse.click(x + width / 2, y + 10)
  await game.sees({ phase: 'playing', snakes: [{ heading: 'up' }] })
  await page.getByRole('button', { name: 'Pause' }).click()
  await page.locator('.prompt').getByRole('button', { name: 'Home' }).click()
  await game.sees({ isHome: true })
})

test('by gamepad alone', async ({ spawn, display }) => {
  const game = await spawn()
  await display.waitForFocus('GreedSnake')
  const pad = await plugIn(game.page)
  await pad.press('y')
  await walkTo(game.page, /^Play /, (way) => pad.press(way))
  await pad.press('a')
  await expect(game.page.getByRole('button', { name: 'Start' })).toBeFocused()
  for (const name of ['Brisk', 'Start']) {
    await walkTo(game.page, name, (way) => pad.press(way))
    await pad.press('a')
  }
  await game.sees(BRISK)
  await pad.press('up')
  await display.waitForFocus('Game Over')
  await pad.press('a')
  await game.sees(BRISK)
  await display.waitForFocus('GreedSnake')
  await game.seesFocus(true)
  await pad.press('down', 'start')
  await game.sees({ phase: 'paused' })
  await pad.press('b')
  await game.sees({ isHome: true })
})

test('a tap starts the game, and a swipe turns the snake, whatever other finger rests on the board', async ({
  game,
}) => {
  const touch = await touchScreenOf(game.page)
  await touch([510, 560])
  await touch()
  await game.sees({ phase: 'playing', isHome: false, snakes: [{ heading: 'down' }] })
  for (const x of [280, 310, 350]) await touch([x, 100 + x / 10])
  await touch()
  await game.sees({ snakes: [{ heading: 'right' }] })

  const resting = [680, 550]
  await touch(resting)
  for (const y of [100, 130, 170]) await touch(resting, [280, y])
  await touch()
  const { steps } = await game.sees({ snakes: [{ heading: 'down' }] })
  await game.reaches(steps + 2)
  await game.sees({ snakes: [{ heading: 'down' }] })
})
