/**
 * The keys that a player can change, as `KeyboardEvent.code`s. A direction lists its key in the second, third and
 * fourth steering set. The first set is always the arrows, which still work when an input method swallows letters.
 */
export const DEFAULT_BINDINGS = {
  up: ['KeyW', 'KeyI', 'Numpad8'],
  left: ['KeyA', 'KeyJ', 'Numpad4'],
  down: ['KeyS', 'KeyK', 'Numpad5'],
  right: ['KeyD', 'KeyL', 'Numpad6'],
  pause: ['Space', 'KeyP'],
  faster: ['PageUp', 'Equal'],
  slower: ['PageDown', 'Minus'],
  restart: ['KeyR'],
  rewind: ['KeyZ'],
  autopilot: ['KeyB'],
  fastForward: ['KeyF'],
  route: ['KeyV'],
  mute: ['KeyM'],
  home: ['KeyH'],
  hint: ['KeyN'],
  edit: ['KeyE'],
  quickRestart: ['KeyT'],
}

export type Bindings = typeof DEFAULT_BINDINGS
export type Action = keyof Bindings
export const ACTIONS = Object.keys(DEFAULT_BINDINGS) as Action[]

/** Stands in a slot that has no key. */
export const UNBOUND = ''

/** Keys that cannot be bound, besides arrows and function keys. Vietnamese input tools press Backspace on their own. */
export const RESERVED_KEYS = [
  'Escape',
  'Tab',
  'Backspace',
  'Shift',
  'Control',
  'Alt',
  'Meta',
  'CapsLock',
  'NumLock',
  'ContextMenu',
]

export const isBindable = (code: string): boolean =>
  /^[A-Za-z0-9]{1,24}$/.test(code) &&
  !/^(Arrow|F\d+$|Unidentified$)/.test(code) &&
  !RESERVED_KEYS.some((name) => code.startsWith(name))
