// A held key or a double-click acts once, with the system's own repeats and click counts.
import { BLANK_STAGE } from '../../shared/stages/editing'
import { frameOf } from '../support/display'
import { expect, test } from '../support/fixtures'

const binnedIn = async (game) => (await game.collection()).filter(({ isDeleted }) => isDeleted).length

/** Holds a key until the page has seen it repeat ten times. */
async function hold({ page }, display, key) {
  const repeats = await page.evaluateHandle(() => {
    const seen = { count: 0 }
    // The page stops a repeat before any listener sees it, so this counts how often it is asked whether one is.
    const { get } = Object.getOwnPropertyDescriptor(KeyboardEvent.prototype, 'repeat') as { get: () => boolean }
    Object.defineProperty(KeyboardEvent.prototype, 'repeat', {
      configurable: true,
      get() {
        seen.count += Number(get.call(this))
        return get.call(this)
      },
    })
    return seen
  })
  await display.xdotool('keydown', key)
  try {
    await expect.poll(() => repeats.evaluate(({ count }) => count)).toBeGreaterThan(10)
  } finally {
    await display.xdotool('keyup', key)
  }
}

test('Enter held on Delete deletes one stage, and on New stage paints nothing', async ({ game, display }) => {
  await display.waitForFocus('GreedSnake')
  for (let count = 0; count < 4; count++) await game.send({ type: 'newStage' })
  await game.send({ type: 'editStage' })
  await game.page.getByRole('button', { name: 'Delete' }).focus()
  await hold(game, display, 'Return')
  expect(await binnedIn(game)).toBe(1)

  await game.page.getByRole('button', { name: 'New stage', exact: true }).focus()
  await hold(game, display, 'Return')
  await expect(game.page.locator('.sheet [role=application]')).toBeFocused()
  const stages = await game.collection()
  expect([stages.length, stages[0].stage.rows.join('').includes('#')]).toEqual([5, false])
})

test('an arrow that is held in a puzzle walks on, and stops in line with a food', async ({ game, display }) => {
  await display.waitForFocus('GreedSnake')
  await game.send({ type: 'newStage' })
  const { id } = (await game.sees({ editing: expect.anything() })).editing!
  const rows = ['>>A.........', '............', '.........*..', '............']
  await game.send({ type: 'changeStage', id, stage: { ...BLANK_STAGE, pace: 'turns', rows } })
  await game.send({ type: 'playStage', id })
  await game.sees({ panel: undefined, steps: 0 })
  await display.xdotool('keydown', 'Right')
  await game.reaches(7)
  await hold(game, display, 'Right')
  await game.sees({ steps: 7 })
})

test('a double-click acts neither twice nor on the screen that it opens', async ({ game }) => {
  const { page } = game
  /** With the next screen on show before the second half. */
  async function doubleClick(button, isNextScreen) {
    await button.hover()
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount })
      await page.mouse.up({ clickCount })
      await isNextScreen()
    }
  }
  await game.open('workshop')
  await doubleClick(page.getByRole('button', { name: 'New stage', exact: true }), () =>
    page.locator('.editor').waitFor(),
  )
  await game.send({ type: 'editStage' })
  await page.getByRole('button', { name: 'Make a copy' }).dblclick()
  await game.send({ type: 'editStage' })
  await page.getByRole('button', { name: 'Delete' }).dblclick()
  await game.send({ type: 'finishCutscene', cutscene: 'opening' })
  await game.open('journey')
  const stages = await game.collection()
  expect([stages.length, await binnedIn(game), JSON.stringify(stages).includes('#')]).toEqual([2, 1, false])

  await doubleClick(page.getByRole('button', { name: '1-1 Windfalls' }), () =>
    page.getByRole('dialog').waitFor({ state: 'detached' }),
  )
  await game.open('help')
  await game.sees({ trial: { id: '1-1' }, steps: 0 })
})

test('a double-click on the Game Over dialog’s Play again does not set the snake going', async ({ spawn, display }) => {
  const game = await spawn()
  await game.newGame({ level: 10 })
  await game.press('ArrowUp')
  await display.waitForFocus('Game Over')
  const { left, bottom } = await frameOf(display)
  await display.xdotool(
    'mousemove',
    String(left + 40),
    String(bottom - 20),
    'click',
    '--repeat',
    '2',
    '--delay',
    '200',
    '1',
  )
  await display.waitForFocus('GreedSnake')
  await display.xdotool('key', 'F1')
  await game.sees({ panel: 'help', phase: 'ready', steps: 0 })
})
