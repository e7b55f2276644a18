import type { Command } from '../../shared/contract/commands'
import { isSteering } from '../../shared/contract/view'
import { ACTION_COMMANDS } from '../../shared/controls/actions'
import { HeldKeys } from '../../shared/controls/held-keys'
import { actionOf, ARROWS, meaningOf } from '../../shared/controls/keys'
import { DIRECTIONS } from '../../shared/rules/board'
import { send } from '../state/bridge'
import type { State, Store } from '../state/store'
import { releaseFocus, takesKey } from './control-focus'
import { backCommand, cardCommand, isTyping, keyCommand, shortcutCommand } from './key-commands'
import { hidePointer } from './pointer'
import { moveFocus } from './spatial-focus'

const held = new HeldKeys()
const repeats = new WeakSet<KeyboardEvent>()

export const isRepeat = (event: KeyboardEvent): boolean => repeats.has(event)

/** Windows reports AltGr as Ctrl and Alt, though it only picks another character. */
const hasModifier = (event: KeyboardEvent): boolean =>
  event.metaKey || ((event.altKey || event.ctrlKey) && !event.getModifierState('AltGraph')) || event.key === 'Shift'

/** The arrows move among a panel's buttons. Of the game's keys, only the ways home and out of the editor work there. */
function commandInPanel(event: KeyboardEvent, state: State): Command | undefined {
  const meaning = meaningOf(event)
  if (meaning === 'Escape') return backCommand(state)
  const direction = DIRECTIONS.find((direction) => ARROWS[direction] === meaning)
  if (direction && !document.activeElement?.matches('select, input')) {
    event.preventDefault()
    moveFocus(direction)
  }
  const action = takesKey('button', meaning) || isTyping() ? undefined : actionOf(event, state.settings.keys)?.action
  return action === 'home' || (action === 'edit' && state.view.panel === 'workshop')
    ? ACTION_COMMANDS[action]
    : undefined
}

/** Decides whom each key belongs to: a card, a panel, a focused control or the game. */
export function listenToKeyboard(store: Store): void {
  addEventListener('keydown', (event) => held.press(event) && repeats.add(event), true)
  addEventListener('keyup', (event) => held.release(event), true)
  // Tapping Alt blurs the page but not the window.
  addEventListener('blur', () => send({ type: 'pause' }))

  function commandFor(event: KeyboardEvent, state: State): Command | undefined {
    const { view, focusedControl } = state
    const meaning = meaningOf(event)
    const shortcut = shortcutCommand(event)
    if (shortcut || hasModifier(event)) return shortcut
    if (view.panel) return commandInPanel(event, state)
    if (meaning === 'Escape' && cardCommand(state)) return cardCommand(state)
    if (meaning === 'Tab' && isSteering(view)) event.preventDefault()
    if (meaning === 'Tab' || takesKey(focusedControl, meaning)) return undefined
    const gameCommand = keyCommand(event, state)
    // Enter presses even a button that was clicked, unless the player has given it another use.
    if (gameCommand || meaning !== 'Enter' || isSteering(view)) releaseFocus()
    return meaning === 'Escape' && focusedControl ? undefined : gameCommand
  }

  addEventListener('keydown', (event) => {
    if (store.getState().usesPad) store.setState({ usesPad: false })
    const state = store.getState()
    const command = commandFor(event, state)
    if (!command) return
    event.preventDefault()
    if (command.type === 'steer' || command.type === 'turn') hidePointer()
    if (!isRepeat(event) || (command.type === 'steer' && state.view.replay)) send(command)
    else if (command.type === 'rewind') send({ ...command, isHeld: true })
  })
}
