import type { Arrow } from '../../../shared/rules/items/arrow'
import { filled, outlined, type Drawing } from '../drawing'
import { fading, stillSprite, type ItemArt } from './art'

const TILE = 'M-7.5-8.6H3.5L10.2 0 3.5 8.6h-11q-1.7 0-1.7-1.7V-6.9q0-1.7 1.7-1.7z'
/** The tile is pointed too, on the side that kills. */
export const ARROW_TILE: Drawing = [outlined(TILE, '#3b7df0'), filled('M-6.2-2h5v-3.8L5.8 0l-7 5.8V2h-5z', '#ffffff')]

export const arrowArt: ItemArt<Arrow> = (item, view) => [
  fading(stillSprite(view, item.cell, 'arrow', 'floor', ARROW_TILE, item.way), item, view),
]
