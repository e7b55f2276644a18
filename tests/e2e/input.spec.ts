import { expect, test } from '../support/fixtures'
import { seedWithFoodAt } from '../support/game-page'

/** Plugs in a gamepad that exists only in the page: no real one can be had in a test. */
async function plugIn(page) {
  const pad = await page.evaluateHandle(() => {
    const pad = {
      index: 0,
      connected: true,
      polls: 0,
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    }
    navigator.getGamepads = () => (pad.polls++, [pad.connected ? (pad as unknown as Gamepad) : null])
    dispatchEvent(new Event('gamepadconnected'))
    return pad
  })
  const change = async (edit, argument?) => {
    await pad.evaluate(edit, argument)
    const polls = await pad.evaluate((pad) => pad.polls)
    await page.waitForFunction(([pad, polls]) => pad.polls > polls, [pad, polls])
  }
  const INDEX = { a: 0, b: 1, rb: 5, back: 8, start: 9, up: 12, down: 13, right: 15 }
  return {
    async press(...buttons) {
      for (const button of buttons) {
        for (const pressed of [true, false])
          await change((pad, [index, pressed]) => (pad.buttons[index].pressed = pressed), [INDEX[button], pressed])
      }
    },
    tilt: (axes) => change((pad, axes) => (pad.axes = axes), axes),
    unplug: () =>
      pad.evaluate((pad) => {
        pad.connected = false
        dispatchEvent(new Event('gamepaddisconnected'))
      }),
  }
}

test('a gamepad steers, pauses and works a panel; unplugging it pauses', async ({ game }) => {
  await game.newGame({ rules: 'wrap' })
  const pad = await plugIn(game.page)
  await pad.press('up')
  await pad.tilt([-0.9, 0.2])
  await game.sees({ phase: 'playing', snakes: [{ heading: 'left' }] })
  await pad.tilt([0, 0])
  await pad.press('start')
  await game.sees({ phase: 'paused' })

  await game.send({ type: 'showPanel', panel: 'settings' })
  await game.sees({ panel: 'settings' })
  await pad.press('down', 'a')
  await expect.poll(game.profile).toMatchObject({ settings: { theme: 'day' } })
  await pad.press('up', 'up', 'up', 'up', 'right')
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
  const dialog = await game.app.evaluateHandle(({ dialog }) => {
    const state = { isOpen: false }
    const show = dialog.showMessageBox.bind(dialog)
    dialog.showMessageBox = (window, options?) => {
      state.isOpen = true
      return show(window, options).finally(() => (state.isOpen = false))
    }
    return state
  })
  const pad = await plugIn(game.page)
  for (const [button, phase] of [
    ['b', 'over'],
    ['a', 'ready'],
  ]) {
    await game.newGame({ width: 10, height: 10, level: 10 })
    await pad.press('up')
    await expect.poll(() => dialog.jsonValue()).toEqual({ isOpen: true })
    await pad.press(button)
    await expect.poll(() => dialog.jsonValue()).toEqual({ isOpen: false })
    await game.sees({ phase })
  }
})

test('keys are rebound by keyboard, with a conflict named, and can be reset', async ({ game }) => {
  const panel = game.page.getByRole('dialog')
  await game.press('ControlOrMeta+k')
  await expect(panel.getByRole('button', { name: 'Up, Set 2: W' })).toBeFocused()
  await game.press('Enter')
  await expect(panel).toContainText('Press a key for “Up, Set 2”')
  await game.press('Backspace')
  await expect(panel).toContainText('Backspace is reserved')
  await game.press('Space')
  await expect(panel).toContainText('Space was in use for “Pause or resume”, which now has W.')
  await game.press('Escape')
  await expect(game.page.locator('.key-help')).toContainText('W pause')
  await game.sees({ panel: undefined })
  await game.press('Space', 'w')
  await game.sees({ phase: 'paused', snakes: [{ heading: 'up' }] })

  await game.press('ControlOrMeta+k')
  await panel.getByRole('button', { name: 'Reset all keys' }).press('Enter')
  await expect(game.page.locator('.key-help')).toContainText('Space pause')
})

test('eating sounds, the audio rests afterwards, and M mutes', async ({ game }) => {
  const heard = await game.page.evaluateHandle(() => {
    const heard = { notes: 0, context: undefined as BaseAudioContext | undefined }
    window.OscillatorNode = class extends OscillatorNode {
      override start(when) {
        heard.notes++
        heard.context = this.context
        super.start(when)
      }
    }
    return heard
  })
  const notesOfOneMeal = async () => {
    await heard.evaluate((heard) => (heard.notes = 0))
    await game.newGame({ level: 1, seed: seedWithFoodAt({}, -30) })
    await game.press('ArrowUp', 'p')
    await game.sees({ phase: 'paused' })
    return heard.evaluate(({ notes }) => notes)
  }
  expect(await notesOfOneMeal()).toBe(3)
  await expect.poll(() => heard.evaluate(({ context }) => context!.currentTime > 0 && context!.state)).toBe('suspended')
  await game.press('m')
  expect(await notesOfOneMeal()).toBe(0)
})
