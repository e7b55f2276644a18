import { expect, test } from '../support/fixtures'
import { plugIn } from '../support/pads'

test('a gamepad steers, pauses and works a panel; unplugging it pauses', async ({ game }) => {
  await game.newGame({ rules: 'wrap' })
  const pad = await plugIn(game.page)
  await pad.press('up')
  await pad.tilt([-0.9, 0.2])
  await game.sees({ phase: 'playing', snakes: [{ heading: 'left' }] })
  await pad.tilt([0, 0])
  await pad.press('start')
  await game.sees({ phase: 'paused' })

  await game.open('settings')
  await pad.press('a')
  await expect.poll(game.profile).toMatchObject({ settings: { muted: true } })
  await pad.press('left', 'right')
  await expect.poll(game.profile).toMatchObject({ settings: { volume: 70 } })
  await pad.press('rb')
  await game.sees({ panel: 'keys' })
  await pad.press('b')
  await game.sees({ panel: undefined })
  await pad.press('start')
  await game.sees({ phase: 'playing' })
  await pad.unplug()
  await game.sees({ phase: 'paused' })
})

test('a gamepad gets past the Game Over dialog', async ({ game }) => {
  const dialog = await game.app.evaluateHandle(async ({ dialog }) => {
    const state = { isOpen: false }
    const show = dialog.showMessageBox.bind(dialog)
    dialog.showMessageBox = (window, options?) => {
      state.isOpen = true
      return show(window, options).finally(() => (state.isOpen = false))
    }
    return state
  })
  const isOpen = () => dialog.evaluate(async ({ isOpen }) => isOpen)
  const pad = await plugIn(game.page)
  for (const [button, phase] of [
    ['b', 'over'],
    ['a', 'ready'],
  ]) {
    await game.newGame({ width: 10, height: 10, level: 10 })
    await pad.press('up')
    await expect.poll(isOpen).toBe(true)
    await pad.press(button)
    await expect.poll(isOpen).toBe(false)
    await game.sees({ phase })
  }
})

test('keys are rebound by keyboard, with a conflict named, and can be reset', async ({ game }) => {
  await game.newGame({ rules: 'wrap' })
  await game.holdAt(1)
  await game.press('ArrowUp')
  const panel = game.page.getByRole('dialog')
  await game.press('ControlOrMeta+k')
  await expect(panel.getByRole('button', { name: 'Up, Set 2: W' })).toBeFocused()
  await game.press('Enter')
  await expect(panel).toContainText('Press a key for “Up, Set 2”')
  await game.press('Backspace')
  await expect(panel).toContainText('Backspace is reserved')
  await game.press('Shift')
  await expect(panel).toContainText('Shift is reserved')
  await game.press('Space')
  await expect(panel).toContainText('Space was in use for “Pause or resume”, which now has W.')
  await game.press('Escape')
  await expect(game.page.locator('.key-help')).toContainText('W pause')
  await game.sees({ panel: undefined })
  await game.press('Space', 'w')
  await game.sees({ phase: 'paused', steps: 2, snakes: [{ heading: 'up' }] })

  await game.press('ControlOrMeta+k')
  await panel.getByRole('button', { name: 'Reset all keys' }).press('Enter')
  await expect(game.page.locator('.key-help')).toContainText('Space pause')
  await panel.getByRole('button', { name: 'Undo' }).press('Enter')
  await expect(game.page.locator('.key-help')).toContainText('W pause')
})

test('two gamepads that are plugged back in the other order keep their snakes', async ({ game }) => {
  await game.newGame({ players: ['human', 'human'] })
  const first = [await plugIn(game.page, 'red'), await plugIn(game.page, 'blue')]
  await first[1].tilt([0, 0])
  for (const pad of first) await pad.unplug()
  const blue = await plugIn(game.page, 'blue')
  await plugIn(game.page, 'red')
  await blue.press('up')
  await game.sees({ snakes: [{ awaited: undefined }, { awaited: true }] })
})

test('the screen saver is held off while the snake moves, and only then', async ({ game }) => {
  const isHeldOff = () =>
    game.app.evaluate(async ({ powerSaveBlocker }) => [0, 1, 2].some((id) => powerSaveBlocker.isStarted(id)))
  await game.newGame({ rules: 'wrap' })
  expect(await isHeldOff()).toBe(false)
  await game.press('ArrowUp')
  await expect.poll(isHeldOff).toBe(true)
  await game.press('Space')
  await expect.poll(isHeldOff).toBe(false)
})

test('the pointer hides while keys steer, until the mouse moves', async ({ game }) => {
  await game.press('ArrowUp')
  await expect(game.page.locator('.board canvas')).toHaveCSS('cursor', 'none')
  await game.page.mouse.move(100, 100)
  await expect(game.page.locator('.board canvas')).not.toHaveCSS('cursor', 'none')
})

test('while Tab has given keys to a control, the screen says what they do there', async ({ game }) => {
  const [prompt, footer] = ['.prompt', 'footer'].map((selector) => game.page.locator(selector))
  await game.newGame({})
  await game.page.getByRole('button', { name: 'Home' }).focus()
  await game.press('Shift+Tab')
  await expect(prompt).toContainText('↑↓ choose')
  await game.press('ArrowDown')
  await game.sees({ phase: 'ready', level: 5 })
  await game.press('Escape')
  await expect(prompt).toContainText('to start')
  await game.press('ArrowUp', 'p')
  await expect(prompt).toContainText('ResumeSpace')

  const help = game.page.getByRole('button', { name: 'How to Play' })
  await help.focus()
  await game.press('Shift+Tab', 'Tab')
  await expect(footer).toContainText('Enter presses the button')
  await expect(prompt).not.toContainText('Space')
  for (const enter of ['Enter', 'NumpadEnter']) {
    await game.press(enter)
    await expect(game.page.getByRole('dialog')).toBeVisible()
    await game.press('Escape')
    await expect(help).toBeFocused()
  }
  await game.press('Escape', 'Space')
  await game.sees({ phase: 'playing' })
})

test('a click sends the snake to that cell', async ({ game }) => {
  const { snakes, width } = await game.newGame({ rules: 'wrap', width: 20, height: 20, level: 6 })
  const cell = snakes[0].cells[0] - 4 * width + 2
  const board = (await game.page.locator('.board').boundingBox())!
  const along = (index, side) => ((index + 0.5) * side) / width
  await game.page.mouse.click(
    board.x + along(cell % width, board.width),
    board.y + along(Math.floor(cell / width), board.height),
  )
  await game.reaches(6)
  const views = await game.views()
  expect(views.find(({ steps }) => steps === 1)!.destination).toBe(cell)
  expect(views.find(({ steps }) => steps === 6)!.snakes[0].cells[0]).toBe(cell)
})
