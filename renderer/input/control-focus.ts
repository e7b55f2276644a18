import { isSteering } from '../../shared/contract/view'
import { meaningOf } from '../../shared/controls/keys'
import type { ControlKind, State, Store } from '../state/store'
import { cardCommand } from './key-commands'
import { keysNamed } from './key-labels'
import { controlsOnShow } from './spatial-focus'

/** The keys with which a focused control is worked. A button has no use for the arrows. */
const KEYS_OF: Record<ControlKind, RegExp> = {
  button: /^(Space|Enter)$/,
  chooser: /^(Arrow|Page|Home$|End$|Space$|Enter$)/,
}

export const takesKey = (control: ControlKind | undefined, key: string): boolean =>
  control !== undefined && KEYS_OF[control].test(key)

/** Whether the keys of that name have been lent to the focused control. A gamepad lends it all of its buttons. */
export function isLent(name: string, state: State): boolean {
  const { focusedControl, usesPad } = state
  // Esc first takes the keys back from the control, unless a card is waiting for it.
  if (name === 'Escape' || name === 'dismiss') return focusedControl !== undefined && !cardCommand(state)
  return usesPad ? focusedControl !== undefined : keysNamed(name, state).some((key) => takesKey(focusedControl, key))
}

/** A line about keys, or in its place the focused control's own, if that control has any key that the line names. */
export function truthfulHint(hint: string, state: State): string {
  const { focusedControl, usesPad, t } = state
  const isUntrue = focusedControl && [...hint.matchAll(/\{(\w+)\}/g)].some(([, name]) => isLent(name, state))
  return isUntrue ? t.focus[usesPad ? 'button' : focusedControl] : hint
}

/** Whether the focus got where it is by Tab or by a gamepad. One that a click gave never takes keys from the snake. */
let isDeliberate = false

/** Hands the keys back to the snake. */
export const releaseFocus = (): void => document.querySelector<HTMLElement>('.board')!.focus({ preventScroll: true })

/** Hands a gamepad to the buttons: those of the card on show, or else those beside the board. */
export function grabFocus(): void {
  isDeliberate = true
  const controls = controlsOnShow()
  releaseFocus()
  ;(controls.find((control) => control.matches('.tile, .card button')) ?? controls[0]).focus({ focusVisible: true })
}

/** Keeps `focusedControl` true to the page. */
export function followFocus(store: Store): void {
  let opener: HTMLElement | undefined
  function update(): void {
    const element = document.activeElement as HTMLElement
    const { view, focusedControl: before } = store.getState()
    const isHeld = isDeliberate && !element.matches('body, .board') && !view.panel
    const focusedControl = isHeld ? (element instanceof HTMLButtonElement ? 'button' : 'chooser') : undefined
    if (!view.panel) opener = isHeld ? element : undefined
    if (focusedControl !== before) store.setState({ focusedControl })
  }
  function noteDevice(isTab: boolean): void {
    isDeliberate = isTab
    update()
  }
  addEventListener(
    'keydown',
    (event) => meaningOf(event) === 'Tab' && !store.getState().view.panel && noteDevice(true),
    true,
  )
  addEventListener('pointerdown', () => noteDevice(false), true)
  addEventListener('focusin', update)
  addEventListener('focusout', (event) => event.relatedTarget ?? queueMicrotask(update))

  store.subscribe(({ view, focusedControl }, { view: before }) => {
    if (view === before || view.panel) return
    const isAnotherScene =
      view.id !== before.id || view.isHome !== before.isHome || (isSteering(view) && !isSteering(before))
    // Back to the button that opened a panel, if the scene behind that is still the same.
    const target = before.panel && !isAnotherScene ? opener : undefined
    if (!before.panel && !isAnotherScene && !focusedControl) return
    afterRender(() => {
      if (target) target.focus()
      else if (before.panel || isAnotherScene) releaseFocus()
      // A button that is taken away with the focus on it fires no event.
      update()
    })
  })
}

/** Preact renders in a microtask that the same change of the store has queued by now. */
const afterRender = (work: () => void): void => queueMicrotask(() => queueMicrotask(work))
