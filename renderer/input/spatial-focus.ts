import { OFFSET, type Direction } from '../../shared/rules/board'

const FOCUSABLE = ':is(button, select, input, [tabindex="0"]):not(:disabled)'
/** How much worse it is to lie off to one side than to lie further on. */
const SIDEWAYS_COST = 3

/** All that can take the focus: an open panel's controls, or else the page's. */
export const controlsOnShow = (): HTMLElement[] =>
  [...(document.querySelector('dialog[open]') ?? document).querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) => control.checkVisibility() && !control.closest('[inert]'),
  )

/** Moves the focus to the nearest control in that direction. Past the last one it comes round to the other side. */
export function moveFocus(direction: Direction, controls = controlsOnShow()): void {
  const from = document.activeElement!.getBoundingClientRect()
  const way = OFFSET[direction]
  function cost(control: HTMLElement): number {
    const to = control.getBoundingClientRect()
    const gaps = {
      right: to.left - from.right,
      left: from.left - to.right,
      down: to.top - from.bottom,
      up: from.top - to.bottom,
    }
    const beside = Math.max(0, ...(way.x ? [gaps.up, gaps.down] : [gaps.left, gaps.right]))
    const offCentre =
      Math.abs(way.x ? to.top + to.bottom - from.top - from.bottom : to.left + to.right - from.left - from.right) / 2
    const ahead = gaps[direction] < -2 ? 10_000 + gaps[direction] : gaps[direction]
    return ahead + SIDEWAYS_COST * beside + offCentre / 10
  }
  const others = controls.filter((control) => control !== document.activeElement)
  others.sort((a, b) => cost(a) - cost(b))[0]?.focus({ focusVisible: true })
}

/** The event, with a direction, by which a control can take a gamepad's move for itself. */
export const NUDGE = 'nudge'

/** As a gamepad's d-pad does: left and right change a list's or a slider's value, and all else moves the focus. */
export function nudge(direction: Direction): void {
  const control = document.activeElement
  if (!control?.dispatchEvent(new CustomEvent(NUDGE, { detail: direction, cancelable: true }))) return
  const by = OFFSET[direction].x
  if (by && control instanceof HTMLSelectElement)
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length
  else if (by && control instanceof HTMLInputElement && control.type === 'range') control.stepUp(by)
  else return moveFocus(direction)
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }))
}

/** For a list that shows its chosen member: the pointer moves the focus too, so that Enter starts the one on show. */
export const focusUnderPointer = ({ currentTarget }: { currentTarget: HTMLElement }): void =>
  currentTarget.focus({ preventScroll: true })

/**
 * When the control that has a panel's focus is taken away or disabled, gives the focus to the one nearest to where it was. Returns
 * the function that stops this.
 */
export function keepFocusIn(panel: HTMLDialogElement): () => void {
  let place: DOMRect | undefined
  const distanceOf = (control: HTMLElement) => {
    const { left, right, top, bottom } = control.getBoundingClientRect()
    const [x, y] = [place!.x + place!.width / 2, place!.y + place!.height / 2]
    return Math.hypot(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom))
  }
  let holder: Element | undefined
  panel.addEventListener('focusin', ({ target }) => (place = (holder = target as Element).getBoundingClientRect()))
  const observer = new MutationObserver(() => {
    if (!panel.open || !holder || (holder.isConnected && !holder.matches(':disabled'))) return
    controlsOnShow()
      .sort((a, b) => distanceOf(a) - distanceOf(b))[0]
      ?.focus({ preventScroll: true })
  })
  observer.observe(panel, { subtree: true, childList: true, attributeFilter: ['disabled'] })
  return () => observer.disconnect()
}
