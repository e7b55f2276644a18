import type { Command } from '../../shared/contract/commands'
import { ACTION_COMMANDS } from '../../shared/controls/actions'
import { ARROWS, isDirection, slotOf, type Slot } from '../../shared/controls/keys'
import { SHORTCUTS } from '../../shared/controls/shortcuts'
import type { Action, Bindings } from '../../shared/formats/bindings'
import { DIRECTIONS } from '../../shared/rules/board'
import { noticesOnShow } from '../state/notices-on-show'
import type { State } from '../state/store'
import { playerAtKeys } from './seats'

/** These work by what they type, wherever a layout puts them, unless that key is bound to something else. */
const TYPED: Record<string, Action | undefined> = { '+': 'faster', '-': 'slower' }

/** For a direction, `index` is the steering set, counting the arrows as 0. */
function findSlot({ code, key }: KeyboardEvent, bindings: Bindings): Slot | undefined {
  const arrow = DIRECTIONS.find((direction) => ARROWS[direction] === code)
  if (arrow) return { action: arrow, index: 0 }
  const slot = slotOf(bindings, code)
  if (slot) return { ...slot, index: slot.index + 1 }
  return TYPED[key] && { action: TYPED[key], index: 0 }
}

export function shortcutCommand({ ctrlKey, metaKey, shiftKey, key }: KeyboardEvent): Command | undefined {
  const keys = `${ctrlKey || metaKey ? 'CmdOrCtrl+' : ''}${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}`
  return Object.values(SHORTCUTS).find((shortcut) => shortcut.keys === keys)?.command
}

/** Puts away the card that lies over everything else, panels too, if there is one. */
export function cardCommand(state: State): Command | undefined {
  if (state.view.loading !== undefined) return { type: 'cancelLoading' }
  return noticesOnShow(state).length > 0 ? { type: 'dismissNotices' } : undefined
}

/** Esc, or a gamepad's B: puts away whatever is frontmost. */
export function backCommand(state: State): Command {
  const { view } = state
  const card = cardCommand(state)
  if (card) return card
  if (view.panel) return { type: 'showPanel' }
  if (view.replay) return { type: 'closeReplay' }
  return view.phase === 'over' ? { type: 'closeDialog' } : { type: 'pause' }
}

/** What a key without modifiers asks of the game, if anything. */
export function keyCommand(event: KeyboardEvent, state: State): Command | undefined {
  const { view, settings } = state
  if (event.code === 'Escape') return backCommand(state)
  if (view.replay && event.code === 'Home') return { type: 'seek', to: 0 }
  if (view.replay && event.code === 'End') return { type: 'seek', to: 'ending' }
  const slot = findSlot(event, settings.keys)
  if (!slot) return undefined
  const { action, index } = slot
  if (isDirection(action)) {
    const player = playerAtKeys(view.setup, index)
    return player === undefined ? undefined : { type: 'steer', direction: action, player }
  }
  // These two lie too near WASD to end a run.
  const isStill = view.phase === 'paused' || view.phase === 'over'
  return (action === 'restart' || action === 'rewind') && !isStill ? undefined : ACTION_COMMANDS[action]
}
