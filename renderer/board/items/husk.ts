import type { Husk } from '../../../shared/rules/items/husk'
import { cased, outlined, stroked, type Drawing } from '../drawing'
import { isFading, spokes, stillSprite, type ItemArt } from './art'

export const HUSK = '#eadfc0'
const SCALES: Drawing = [stroked('M-3-3l3 3-3 3M1-3l3 3-3 3', '#9c8a5c', 1.1)]
const CRUMBS: Drawing = [outlined('M-8-6l6-1 1 6-6 1zM2-7l6 2-2 5-5-1zM-6 3l6-1 1 6-6-1zM3 3l5 0-1 5-4-1z', HUSK)]

/** A dry tube, which falls to pieces in its last steps. */
export const huskArt: ItemArt<Husk> = (item, view) => {
  const { cell, links } = item
  if (isFading(item, view)) return [stillSprite(view, cell, 'crumbs', 'ground', CRUMBS)]
  const [casing, tube] = cased(spokes(view.hasHoles ? [] : links, 10), HUSK, 12.5)
  return [
    stillSprite(view, cell, `casing ${links.join()}`, 'floor', [casing]),
    stillSprite(view, cell, `skin ${links.join()}`, 'tubes', [tube]),
    stillSprite(view, cell, 'scales', 'things', SCALES, links.at(0)),
  ]
}
