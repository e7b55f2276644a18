import type { Arrow } from '../../../shared/rules/items/arrow'
import { filled, outlined, type Drawing } from '../drawing'
import { fading, stillSprite, type ItemArt } from './art'

/** Its point sticks out of the tile, since that side is the one that kills. */
export const ARROW_TILE: Drawing = [
  outlined('M-9-9H5l7 9-7 9H-9z', '#2f6fe0'),
  filled('M-6-2h5.5v-4L7 0-.5 6V2H-6z', '#ffffff'),
]

export const arrowArt: ItemArt<Arrow> = (item, view) => [
  fading(stillSprite(view, item.cell, 'arrow', 'floor', ARROW_TILE, item.way), item, view),
]
