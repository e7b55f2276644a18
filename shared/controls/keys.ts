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
}

export type Bindings = typeof DEFAULT_BINDINGS
export type Action = keyof Bindings
export const ACTIONS = Object.keys(DEFAULT_BINDINGS) as Action[]

export const ARROWS = { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' }

export const isDirection = (action: Action): action is keyof typeof ARROWS => action in ARROWS

export interface Slot {
  action: Action
  index: number
}

/** Backspace is out because Vietnamese input tools press it on their own. */
const RESERVED =
  /^(Arrow|Control|Shift|Alt|Meta|F\d+$)|^(Escape|Tab|Backspace|CapsLock|NumLock|ContextMenu|Unidentified)$/

export const isBindable = (code: string): boolean => /^[A-Za-z0-9]{1,24}$/.test(code) && !RESERVED.test(code)

export function slotOf(bindings: Bindings, code: string): Slot | undefined {
  const action = ACTIONS.find((action) => bindings[action].includes(code))
  return action && { action, index: bindings[action].indexOf(code) }
}

/** Puts `code` in a slot. If another slot had it, that one gets this slot's former key, so no action is left without. */
export function rebind(bindings: Bindings, { action, index }: Slot, code: string): Bindings {
  const former = bindings[action][index]
  const swap = (key: string) => (key === code ? former : key === former ? code : key)
  return Object.fromEntries(ACTIONS.map((action) => [action, bindings[action].map(swap)])) as Bindings
}
