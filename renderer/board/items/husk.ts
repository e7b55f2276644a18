import type { Husk } from '../../../shared/rules/items/husk'
import { outlined, type Drawing } from '../drawing'
import { isFading, stillSprite, type ItemArt } from './art'
import { tubeSprites, type TubeLook } from './tube'

export const HUSK = '#eadfc0'
/** A diamond, since a skin's cells do not know which way the head was. */
const SCALE: [number, number][] = [
  [-4.5, 0],
  [0, -3],
  [4.5, 0],
  [0, 3],
  [-4.5, 0],
]
const LOOK: TubeLook = {
  colour: HUSK,
  mark: { line: SCALE, colour: '#9c8a5c' },
}
const CRUMBS: Drawing = [outlined('M-8-6l6-1 1 6-6 1zM2-7l6 2-2 5-5-1zM-6 3l6-1 1 6-6-1zM3 3l5 0-1 5-4-1z', HUSK)]

/** A dry tube, which falls to pieces in its last steps. */
export const huskArt: ItemArt<Husk> = (item, view) =>
  isFading(item, view)
    ? [stillSprite(view, item.cell, 'crumbs', 'ground', CRUMBS)]
    : tubeSprites(view, item.cell, LOOK, view.hasHoles ? [] : item.links)
