import { send } from '../state/bridge'
import type { Store } from '../state/store'
import { cardCommand, keyCommand, shortcutCommand } from './key-commands'

/** The keys with which a focused control is worked. A button has no use for the arrows. */
const keysOf = (control: HTMLElement) =>
  control instanceof HTMLButtonElement ? /^(Space|Enter)$/ : /^(Arrow|Page|Home$|End$|Space$|Enter$)/

/** Decides whom each key belongs to: a panel, a focused control or the game. */
export function listenToKeyboard(store: Store): void {
  // Only a control that was reached with Tab keeps its keys; one that was clicked never takes them from the snake.
  let tabbed = false
  addEventListener('pointerdown', () => (tabbed = false), true)
  // Tapping Alt blurs the page but not the window.
  addEventListener('blur', () => send({ type: 'pause' }))
  // Closing a panel hands the keys back to the snake.
  store.subscribe(({ view }, { view: before }) => {
    if (view.panel !== before.panel) tabbed = false
  })

  function belongsToGame(event: KeyboardEvent): boolean {
    const { phase, panel, replay } = store.getState().view
    const isSteering = phase === 'playing' && !replay
    if (panel || event.altKey || event.ctrlKey || event.metaKey || event.key === 'Shift') return false
    if (event.code === 'Tab') {
      if (isSteering) event.preventDefault()
      else tabbed = true
      return false
    }
    const control = document.activeElement as HTMLElement
    if (control === document.body) return true
    if (tabbed && !isSteering && keysOf(control).test(event.code)) return false
    control.blur()
    return true
  }

  addEventListener('keydown', (event) => {
    const card = event.key === 'Escape' ? cardCommand(store.getState()) : undefined
    const command =
      card ?? shortcutCommand(event) ?? (belongsToGame(event) ? keyCommand(event, store.getState()) : undefined)
    if (!command) return
    event.preventDefault()
    const repeats = command.type === 'rewind' || (command.type === 'steer' && store.getState().view.replay)
    if (repeats || !event.repeat) send(command)
  })
}
