import type { Gem } from '../../../shared/rules/items/gem'
import { filled, outlined, stroked, type Drawing } from '../drawing'
import { stillSprite, type ItemArt } from './art'

export const GEM: Drawing = [
  outlined('M-5-7h10l4.5 5L0 9l-9.5-11z', '#35d0f0'),
  filled('M-5-6.3h4L-3.5-2h-5zM-3.5-2h7L0 8z', '#c4f6ff'),
  stroked('M-9-2h18', '#127a9c', 0.8),
]

export const gemArt: ItemArt<Gem> = ({ cell }, view) => [stillSprite(view, cell, 'gem', 'ground', GEM)]
