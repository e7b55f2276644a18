import type { Bindings } from '../formats/bindings'
import { slotOf } from './keys'
import type { Shortcut } from './shortcuts'

/** The panels that Home leads to. Each has the shortcut of its name, and on Home also the last digit of its place here. */
export const HOME_PANELS = [
  'journey',
  'puzzles',
  'setup',
  'calendar',
  'together',
  'workshop',
  'records',
  'wardrobe',
  'expedition',
  'lab',
] as const satisfies Shortcut[]
export type HomePanel = (typeof HOME_PANELS)[number]
/** Records and the Wardrobe have no tile, but a button in the player's corner. */
export type TileName = Exclude<HomePanel, 'records' | 'wardrobe'>

/** A digit that the player has bound to something keeps that use. */
export function tileKeyOf(tile: HomePanel, bindings: Bindings): string | undefined {
  const code = `Digit${(HOME_PANELS.indexOf(tile) + 1) % 10}`
  return slotOf(bindings, code) ? undefined : code
}
