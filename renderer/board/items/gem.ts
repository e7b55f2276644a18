import type { Gem } from '../../../shared/rules/items/gem'
import { filled, outline, type Drawing } from '../drawing'
import { standingSprite, type ItemArt } from './art'

const CUT = 'M-5-7.5h10l4.3 5.2L0 9-9.3-2.3z'
export const GEM: Drawing = [
  filled(CUT, '#35d0f0'),
  filled('M5-7.5l4.3 5.2L0 9l3.5-11.3z', '#1a9fd0'),
  filled('M-5-7.5h5l-3.5 5.2h-5.8zM-3.5-2.3h7L0 9z', '#b4f3ff'),
  outline(CUT),
]

export const gemArt: ItemArt<Gem> = ({ cell }, view) => [standingSprite(view, cell, 'gem', GEM)]
