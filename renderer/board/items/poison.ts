import type { Poison } from '../../../shared/rules/items/poison'
import { filled, outline, outlined, shine, stroked, type Drawing } from '../drawing'
import { fading, standingSprite, type ItemArt } from './art'

const CAP = 'M-9.5 1.5Q-9-9.4 0-9.4T9.5 1.5Q0 5-9.5 1.5z'
export const TOADSTOOL: Drawing = [
  outlined('M-3.4 1h6.8l1 7.3q-4.4 2-8.8 0z', '#f4ecdc'),
  filled(CAP, '#6a2aae'),
  filled('M-9.3 0Q-8.5-9.4 0-9.4 7-9 7.5-.5 0 2.5-9.3 0z', '#9a4fe0'),
  outline(CAP),
  shine('M-4.4-6.4q1-.8 2.2-1'),
  stroked('M-5.2-3.8l3 3m0-3l-3 3M2.2-3.8l3 3m0-3l-3 3', '#f3ff8a', 1.5),
]

export const poisonArt: ItemArt<Poison> = (item, view) => [
  fading(standingSprite(view, item.cell, 'poison', TOADSTOOL), item, view),
]
