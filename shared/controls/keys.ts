import { ACTIONS, type Action, type Bindings } from '../formats/bindings'

export const ARROWS = { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' }

export const isDirection = (action: Action): action is keyof typeof ARROWS => action in ARROWS

export interface Slot {
  action: Action
  index: number
}

export function slotOf(bindings: Bindings, code: string): Slot | undefined {
  const action = ACTIONS.find((action) => bindings[action].includes(code))
  return action && { action, index: bindings[action].indexOf(code) }
}

/** Puts `code` in a slot. If another slot had it, that one gets this slot's former key, so no action is left without. */
export function rebind(bindings: Bindings, { action, index }: Slot, code: string): Bindings {
  const former = bindings[action][index]
  const swapped = ACTIONS.map((other) => [other, bindings[other].map((key) => (key === code ? former : key))])
  const changed = Object.fromEntries(swapped) as Bindings
  return { ...changed, [action]: changed[action].with(index, code) }
}
