import { labelOf } from '../../shared/controls/key-labels'
import { ARROWS, TYPED_SLOT } from '../../shared/controls/keys'
import { SHORTCUTS, type Shortcut } from '../../shared/controls/shortcuts'
import type { Action } from '../../shared/formats/bindings'
import type { State } from '../state/store'

const MODIFIER = navigator.userAgent.includes('Macintosh') ? '⌘' : 'Ctrl+'

/** All that a key's label depends on. */
export type Keyboard = Pick<State, 'keys' | 'keyLayout' | 't'>

/** The keys of one steering set: up, left, down, right. Set 0 is the arrows. */
export const steeringKeys = (set: number, { keys }: Keyboard): string[] =>
  Object.entries(ARROWS).map(([action, arrow]) => (set === 0 ? arrow : keys[action as Action][set - 1]))

/** The keys that `{name}` stands for in a message: an action's, a shortcut's, or the key of that name. */
export function keysNamed(name: string, keyboard: Keyboard): string[] {
  const { keys } = keyboard
  if (name === 'steer') return steeringKeys(0, keyboard)
  if (name === 'speed') return [keys.faster, keys.slower].map((codes) => codes[TYPED_SLOT] || codes[0])
  if (name in SHORTCUTS) return [SHORTCUTS[name as Shortcut].keys]
  return [name in keys ? keys[name as Action][0] : name]
}

export const labelsOf = (codes: string[], { keyLayout, t }: Keyboard): string[] =>
  codes.map((code) => (code.includes('+') ? code.replace('CmdOrCtrl+', MODIFIER) : labelOf(code, keyLayout, t)))

export const labelsNamed = (name: string, keyboard: Keyboard): string[] => labelsOf(keysNamed(name, keyboard), keyboard)
