import type { Command } from '../../shared/contract/commands'
import { isChoosing, isSteering } from '../../shared/contract/view'
import { ACTION_COMMANDS, FIXED_KEYS } from '../../shared/controls/actions'
import { HeldKeys } from '../../shared/controls/held-keys'
import { actionOf, ARROWS, isDirection, meaningOf } from '../../shared/controls/keys'
import { DIRECTIONS } from '../../shared/rules/board'
import { send } from '../state/bridge'
import type { State, Store } from '../state/store'
import { releaseFocus, takesKey } from './control-focus'
import {
  backCommand,
  cardCommand,
  heldCommand,
  historyActionOf,
  isCoding,
  isTyping,
  keyCommand,
  shortcutCommand,
} from './key-commands'
import { isOfferFocused, moveInOffer } from './offer-keys'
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

function commandAtOffer(event: KeyboardEvent, state: State): Command | undefined {
  const action = actionOf(event, state.settings.keys)?.action
  const presses = takesKey('button', meaningOf(event))
  if (presses && isOfferFocused()) return undefined
  const direction =
    DIRECTIONS.find((way) => ARROWS[way] === meaningOf(event)) ?? (action && isDirection(action) ? action : undefined)
  if (!direction && !presses) return keyCommand(event, state)
  event.preventDefault()
  return void moveInOffer(direction)
}

/** During a composition every key is the input method's, Esc too. It has had the key by now. */
function leaveToInputMethod(event: KeyboardEvent): void {
  if (!event.isComposing) return
  event.stopImmediatePropagation()
  // So that the panel does not take it for its own way out.
  if (event.key === 'Escape') event.preventDefault()
}

/** Decides whom each key belongs to: a card, a panel, a focused control or the game. */
export function listenToKeyboard(store: Store): void {
  addEventListener('keydown', leaveToInputMethod, true)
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
    if (meaning === FIXED_KEYS.buttons && isSteering(view)) event.preventDefault()
    if (meaning === FIXED_KEYS.buttons || takesKey(focusedControl, meaning)) return undefined
    if (isChoosing(view)) return commandAtOffer(event, state)
    const gameCommand = keyCommand(event, state)
    // Enter presses even a button that was clicked, unless the player has given it another use.
    if (gameCommand || meaning !== 'Enter' || isSteering(view)) releaseFocus()
    return meaning === 'Escape' && focusedControl ? undefined : gameCommand
  }

  addEventListener('keydown', (event) => {
    if (store.getState().usesPad) store.setState({ usesPad: false })
    // Chromium would undo the typing in a text field that no longer has the focus.
    if (historyActionOf(event)) event.preventDefault()
    // Among code no key is the game's. A shortcut's would reach the menu if it were left unhandled.
    if (isCoding()) return void (shortcutCommand(event) && event.preventDefault())
    const state = store.getState()
    const command = commandFor(event, state)
    if (!command) return
    event.preventDefault()
    if (command.type === 'steer' || command.type === 'turn') hidePointer()
    const asked = isRepeat(event) ? heldCommand(command, state) : command
    if (asked) send(asked)
  })
}
