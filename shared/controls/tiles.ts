import type { Bindings } from '../formats/bindings'
import { slotOf } from './keys'
import type { Shortcut } from './shortcuts'

/** Home's tiles, in their order. Each has the shortcut of its name, and on Home also the last digit of its place. */
export const TILES = [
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
export type TileName = (typeof TILES)[number]

/** A digit that the player has bound to something keeps that use. */
export function tileKeyOf(tile: TileName, bindings: Bindings): string | undefined {
  const code = `Digit${(TILES.indexOf(tile) + 1) % 10}`
  return slotOf(bindings, code) ? undefined : code
}
