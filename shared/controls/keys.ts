import { ACTIONS, DEFAULT_BINDINGS, isBindable, UNBOUND, type Action, type Bindings } from '../formats/bindings'
import { DIRECTIONS, type Direction } from '../rules/board'

export const ARROWS = { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' }

export const isDirection = (action: Action): action is Direction => action in ARROWS

/** What a `KeyboardEvent` says of a key: where it is, and what it means there. */
export interface Press {
  code: string
  key: string
}

/** What each code types in the player's layout. */
export type KeyLayout = ReadonlyMap<string, string>

export interface Slot {
  action: Action
  index: number
}

/** Keys that are identified by `key`, wherever the system has mapped them. All others are identified by `code`. */
const KNOWN_BY_MEANING =
  /^(Arrow(Up|Down|Left|Right)|Page(Up|Down)|Home|End|Enter|Escape|Tab|Backspace|Space|CapsLock|F\d+)$/
/** What an input method reports in place of a key's meaning. */
const MEANINGLESS = /^(Process|Unidentified|)$/

/** The speed key that each character stands for. `=` shares its key with `+` in many layouts. */
const TYPED: Record<string, 'faster' | 'slower' | undefined> = { '+': 'faster', '=': 'faster', '-': 'slower' }
/** The index of the speed keys' slot that defaults to whichever key types `+` or `-`. */
export const TYPED_SLOT = 1

export function meaningOf({ code, key }: Press): string {
  const meaning = key === ' ' ? 'Space' : key
  const isMoved = KNOWN_BY_MEANING.test(meaning) || (KNOWN_BY_MEANING.test(code) && !MEANINGLESS.test(key))
  return isMoved ? meaning : code
}

/** With one switch these keys work as ever, so that someone can help, and so that the menu's keys work. */
export const keepsItsJob = (meaning: string): boolean => /^(Escape|Tab|F\d+|(Shift|Control|Alt|Meta).*)$/.test(meaning)

/** The name that a key is bound by. The numpad goes by place, because NumLock changes its meanings. */
export const bindingNameOf = (press: Press): string => (press.code.startsWith('Numpad') ? press.code : meaningOf(press))

export function slotOf(bindings: Bindings, code: string): Slot | undefined {
  const action = code === UNBOUND ? undefined : ACTIONS.find((action) => bindings[action].includes(code))
  return action && { action, index: bindings[action].indexOf(code) }
}

const isTypedDefault = (bindings: Bindings, { action, index }: Slot): boolean =>
  (action === 'faster' || action === 'slower') &&
  index === TYPED_SLOT &&
  bindings[action][index] === DEFAULT_BINDINGS[action][index]

/** What a key does. For a direction, `set` is the steering set, counting the arrows as 0. */
export function actionOf(press: Press, bindings: Bindings): { action: Action; set: number } | undefined {
  const meaning = meaningOf(press)
  const slot =
    slotOf(bindings, bindingNameOf(press)) ??
    (press.code === 'Numpad2' ? downOnNumpad(bindings) : undefined) ??
    slotOf(bindings, meaning)
  const typed = TYPED[press.key]
  if (typed && (!slot || isTypedDefault(bindings, slot))) return { action: typed, set: 0 }
  if (slot) return { action: slot.action, set: slot.index + 1 }
  const arrow = DIRECTIONS.find((direction) => ARROWS[direction] === meaning)
  return arrow && { action: arrow, set: 0 }
}

/** Numpad 2 has the arrow printed on it, so it steers down as long as 5 does. */
function downOnNumpad(bindings: Bindings): Slot | undefined {
  const slot = slotOf(bindings, 'Numpad5')
  return slot?.action === 'down' ? slot : undefined
}

/** The bindings as they lie on this keyboard: the default `+` and `-` are on the keys that type them, if those are free. */
export function inLayout(bindings: Bindings, layout: KeyLayout): Bindings {
  const isFree = (code: string) => {
    const slot = slotOf(bindings, code)
    return !slot || isTypedDefault(bindings, slot)
  }
  const placed = (action: 'faster' | 'slower', characters: string) => {
    const keys = bindings[action]
    if (!isTypedDefault(bindings, { action, index: TYPED_SLOT })) return keys
    const typing = [...characters].flatMap((character) =>
      [...layout.keys()].filter((code) => layout.get(code) === character),
    )
    const fallback = canHold({ action, index: TYPED_SLOT }, keys[TYPED_SLOT], layout) ? keys[TYPED_SLOT] : UNBOUND
    return keys.with(TYPED_SLOT, typing.find(isFree) ?? fallback)
  }
  return { ...bindings, faster: placed('faster', '+='), slower: placed('slower', '-') }
}

/** False if the layout types the opposite sign on a speed key's default `code`, since the typed sign would win. */
export function canHold({ action, index }: Slot, code: string, layout: KeyLayout): boolean {
  const typed = TYPED[layout.get(code) ?? '']
  return isBindable(code) && !(typed && typed !== action && code === DEFAULT_BINDINGS[action][index])
}

/**
 * Puts `code` in a slot. If another slot had it, that one gets this slot's former key, so no action is left without.
 * The default `+` and `-` go on following the layout, unless the change concerns them.
 */
export function rebind(stored: Bindings, { action, index }: Slot, code: string, layout: KeyLayout): Bindings {
  const placed = inLayout(stored, layout)
  const concerned = [action, slotOf(stored, code)?.action, slotOf(placed, code)?.action]
  const bindings = concerned.includes('faster') || concerned.includes('slower') ? placed : stored
  const former = bindings[action][index]
  const swapped = ACTIONS.map((other) => [other, bindings[other].map((key) => (key === code ? former : key))])
  const changed = Object.fromEntries(swapped) as Bindings
  return { ...changed, [action]: changed[action].with(index, code) }
}
