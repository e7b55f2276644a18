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

/** The controls that no presses of the first pad's d-pad lead to, from where the pad is first put. */
export const unreachableByPad = (page) =>
  page.evaluate(async (buttons) => {
    const pad = window.pads.slots[0] as { buttons: { pressed: boolean }[] }
    async function press(button) {
      for (const pressed of [true, false]) {
        pad.buttons[buttons[button]].pressed = pressed
        for (const { polls } = window.pads; window.pads.polls === polls;)
          await new Promise((resolve) => setTimeout(resolve))
      }
    }
    const panel = document.querySelector('dialog')
    const { phase, replay } = window.views.at(-1)!
    if (!panel) await press(phase === 'over' && !replay ? 'down' : 'y')
    const first = document.activeElement as HTMLElement
    const controls = [
      ...(panel ?? document).querySelectorAll<HTMLElement>(
        ':is(button, select, input, section[tabindex]):not(:disabled)',
      ),
    ]
    const reached = new Set([first])
    // Sideways presses change a list's or a slider's value, so they are no way on from there.
    for (const way of ['right', 'down', 'left', 'up', 'right', 'down']) {
      for (const control of reached) {
        if (controls.every((control) => reached.has(control))) break
        if (control.matches('select, input') && (way === 'left' || way === 'right')) continue
        control.focus()
        // On the editor's board the cursor must first come to the edge.
        do await press(way)
        while (document.activeElement === control && control.role === 'application')
        reached.add(document.activeElement as HTMLElement)
      }
    }
    first.focus()
    if (!panel) await press('b')
    return controls.filter((control) => !reached.has(control)).map((control) => control.outerHTML)
  }, BUTTONS)
