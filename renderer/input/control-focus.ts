import { isSteering } from '../../shared/contract/view'
import { meaningOf } from '../../shared/controls/keys'
import type { ControlKind, State, Store } from '../state/store'
import { keysNamed, type Keyboard } from './key-labels'

/** The keys with which a focused control is worked. A button has no use for the arrows. */
const KEYS_OF: Record<ControlKind, RegExp> = {
  button: /^(Space|Enter)$/,
  chooser: /^(Arrow|Page|Home$|End$|Space$|Enter$)/,
}

export const takesKey = (control: ControlKind | undefined, key: string): boolean =>
  control !== undefined && KEYS_OF[control].test(key)

/** A line about keys, or in its place the focused control's own, if that control takes any key that the line names. */
export function truthfulHint(hint: string, state: Keyboard & Pick<State, 'focusedControl'>): string {
  const { focusedControl, t } = state
  const named = [...hint.matchAll(/\{(\w+)\}/g)].flatMap(([, name]) => keysNamed(name, state))
  return focusedControl && named.some((key) => takesKey(focusedControl, key)) ? t.focus[focusedControl] : hint
}

/** Hands the keys back to the snake. */
export const releaseFocus = (): void => (document.activeElement as HTMLElement).blur()

/** Keeps `focusedControl` true. Only a control that was reached with Tab has keys; one that was clicked never takes them from the snake. */
export function followFocus(store: Store): void {
  let tabbed = false
  let opener: HTMLElement | undefined
  function update(): void {
    const element = document.activeElement
    const isHeld = tabbed && element !== document.body && !store.getState().view.panel
    const focusedControl = isHeld ? (element instanceof HTMLButtonElement ? 'button' : 'chooser') : undefined
    if (focusedControl !== store.getState().focusedControl) store.setState({ focusedControl })
    if (isHeld) opener = element as HTMLElement
    else if (!store.getState().view.panel) opener = undefined
  }
  function noteDevice(isTab: boolean): void {
    tabbed = isTab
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

  store.subscribe(({ view }, { view: before }) => {
    if (isSteering(view) && !isSteering(before)) releaseFocus()
    if (view.panel || !before.panel) return
    // Back to the button that opened the panel, if Tab had reached it and the game is still the same.
    const target = tabbed && view.id === before.id ? opener : undefined
    afterRender(() => {
      if (target) target.focus()
      else releaseFocus()
      update()
    })
  })
}

/** Preact renders in a microtask that the same change of the store has queued by now. */
const afterRender = (work: () => void): void => queueMicrotask(() => queueMicrotask(work))
