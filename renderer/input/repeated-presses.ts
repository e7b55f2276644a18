import { isSecondClick } from '../../shared/controls/double-click'
import { meaningOf } from '../../shared/controls/keys'
import { isTyping } from './key-commands'

/** A button that steps through something is meant to be clicked quickly. */
const stepperOf = ({ target }: Event): Element | null => (target as Element).closest('[data-repeats]')

export function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** Sees that a held Enter or Space, or a double-click, acts once: not twice, and not on the screen that its first half opened. */
export function guardAgainstRepeatedPresses(): void {
  /** What had the focus when the key went down. */
  let pressed: EventTarget | null = null
  addEventListener(
    'keydown',
    (event) => {
      const presses = ['Enter', 'Space'].includes(meaningOf(event))
      if (!event.repeat) pressed = event.target
      else if (presses && !(event.target === pressed && isTyping())) swallow(event)
    },
    true,
  )

  /** The latest click on a button. */
  let first: MouseEvent | undefined
  let stepper: Element | null = null
  addEventListener(
    'click',
    (event) => {
      if (event.detail > 1 && first && (!stepper || stepperOf(event) !== stepper)) return swallow(event)
      first = event.detail > 0 && (event.target as Element).closest('button') ? event : undefined
      stepper = stepperOf(event)
    },
    true,
  )
  // A list opens, and the focus moves, as the button goes down.
  addEventListener('mousedown', (event) => event.detail > 1 && first && swallow(event), true)
  // A board is steered and painted by pointer events, which do not count clicks.
  addEventListener('pointerdown', (event) => isSecondClick(first, event) && event.stopImmediatePropagation(), true)
}
