import * as v from 'valibot'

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
}

export type Bindings = typeof DEFAULT_BINDINGS
export type Action = keyof Bindings
export const ACTIONS = Object.keys(DEFAULT_BINDINGS) as Action[]

/** Stands in a slot that has no key. */
export const UNBOUND = ''

/** Beside the arrows and the function keys. Backspace is here because Vietnamese input tools press it on their own. */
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

/** An action that the player's file does not know takes its default keys, but yields those that the player has put to another use. */
function withNewActions(chosen: Partial<Bindings>): Bindings {
  const taken = new Set(Object.values(chosen).flat())
  const keysOf = (action: Action) =>
    chosen[action] ?? DEFAULT_BINDINGS[action].map((code) => (taken.has(code) ? UNBOUND : code))
  return Object.fromEntries(ACTIONS.map((action) => [action, keysOf(action)])) as Bindings
}

export const BindingsSchema = v.pipe(
  v.record(
    v.picklist(ACTIONS),
    v.array(
      v.pipe(
        v.string(),
        v.check((code) => code === UNBOUND || isBindable(code)),
      ),
    ),
  ),
  v.transform(withNewActions),
  v.check((bindings) => ACTIONS.every((action) => bindings[action].length === DEFAULT_BINDINGS[action].length)),
  v.check((bindings) =>
    Object.values(bindings)
      .flat()
      .every((code, index, codes) => code === UNBOUND || codes.indexOf(code) === index),
  ),
)
