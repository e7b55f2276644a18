declare global {
  interface Window {
    pads: { slots: unknown[]; polls: number }
  }
}

const BUTTONS = { a: 0, b: 1, x: 2, y: 3, lb: 4, rb: 5, back: 8, start: 9, up: 12, down: 13, left: 14, right: 15 }

/** Plugs in a gamepad that exists only in the page: no real one can be had in a test. Like a real one, it takes the first free slot. */
export async function plugIn(page, id = 'pad') {
  const pad = await page.evaluateHandle((id) => {
    const pads = (window.pads ??= { slots: [null, null, null, null], polls: 0 })
    const pad = {
      id,
      index: pads.slots.indexOf(null),
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    }
    pads.slots[pad.index] = pad
    navigator.getGamepads = () => (pads.polls++, pads.slots as Gamepad[])
    dispatchEvent(new Event('gamepadconnected'))
    return pad
  }, id)
  const change = async (edit, argument?) => {
    await pad.evaluate(edit, argument)
    await page.waitForFunction((polls) => window.pads.polls > polls, await page.evaluate(() => window.pads.polls), {
      polling: 5,
    })
  }
  return {
    async press(...buttons) {
      for (const button of buttons) {
        for (const pressed of [true, false])
          await change((pad, [index, pressed]) => (pad.buttons[index].pressed = pressed), [BUTTONS[button], pressed])
      }
    },
    tilt: (axes) => change((pad, axes) => (pad.axes = axes), axes),
    unplug: () =>
      pad.evaluate((pad) => {
        window.pads.slots[pad.index] = null
        dispatchEvent(new Event('gamepaddisconnected'))
      }),
  }
}
