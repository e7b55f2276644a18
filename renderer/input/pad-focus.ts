import type { PadButton } from './pad-buttons'

/** Works the open panel with a gamepad: up and down move the focus, left and right change a value, A presses. */
export function workPanel(button: PadButton): void {
  const controls = [...document.querySelectorAll<HTMLElement>('dialog[open] :is(button, select, input):enabled')]
  const focused = document.activeElement as HTMLElement
  if (button === 'a') return focused.click()

  const by = button === 'up' || button === 'left' ? -1 : 1
  const isSideways = button === 'left' || button === 'right'
  if (isSideways && adjust(focused, by)) {
    for (const type of ['input', 'change']) focused.dispatchEvent(new Event(type, { bubbles: true }))
  } else {
    controls.at((controls.indexOf(focused) + by) % controls.length)?.focus({ focusVisible: true })
  }
}

/** Returns whether the control is one that has a value to adjust. */
function adjust(control: HTMLElement, by: number): boolean {
  if (control instanceof HTMLSelectElement) {
    const enabled = [...control.options].filter((option) => !option.disabled)
    enabled.at((enabled.findIndex((option) => option.selected) + by) % enabled.length)!.selected = true
    return true
  }
  if (control instanceof HTMLInputElement && control.type === 'range') {
    control.stepUp(by)
    return true
  }
  return false
}
