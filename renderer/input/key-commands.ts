import type { Command } from '../../shared/commands'
import { ARROWS, slotOf, type Action, type Bindings, type Slot } from '../../shared/keys'
import { DIRECTIONS } from '../../shared/rules/board'
import { SHORTCUTS } from '../../shared/shortcuts'
import type { State } from '../store'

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

/** What a key without modifiers asks of the game, if anything. */
export function keyCommand(event: KeyboardEvent, { view, settings, notices }: State): Command | undefined {
  if (event.code === 'Escape')
    return view.phase !== 'playing' && notices.length > 0 ? { type: 'dismissNotice' } : { type: 'pause' }
  const slot = findSlot(event, settings.keys)
  if (!slot) return undefined
  switch (slot.action) {
    case 'pause':
      return { type: 'togglePause' }
    case 'faster':
      return { type: 'changeSpeed', by: 1 }
    case 'slower':
      return { type: 'changeSpeed', by: -1 }
    case 'mute':
      return { type: 'toggleMute' }
    case 'restart':
      // R lies too near WASD to end a run.
      return view.phase === 'paused' || view.phase === 'over' ? { type: 'newGame' } : undefined
    default:
      return { type: 'steer', direction: slot.action, player: 0 }
  }
}
