import type { SnakeView } from '../../shared/play/board-view'
import type { Colour, Skin, Theme } from '../../shared/themes/theme'
import { blend } from './brush'

const twinSkins = new WeakMap<Skin, Skin>()

/** A twin is a paler copy of its player's snake. */
export function skinOf({ skins }: Theme, { seat, isMirrored }: SnakeView): Skin {
  const skin = skins[seat]
  if (!isMirrored) return skin
  const paled = (colour: Colour) => blend(colour, '#ffffff', 0.5) as Colour
  const twin = twinSkins.get(skin) ?? {
    ...skin,
    head: paled(skin.head),
    body: paled(skin.body),
    shades: skin.shades?.map(paled),
    marking: skin.outline,
  }
  twinSkins.set(skin, twin)
  return twin
}
