import type { Poison } from '../../../shared/rules/items/poison'
import { outlined, stroked, type Drawing } from '../drawing'
import { fading, stillSprite, type ItemArt } from './art'

export const TOADSTOOL: Drawing = [
  outlined('M-4 1h8l1 8q-5 2-10 0z', '#f4ecdc'),
  outlined('M-11 2Q-10-11 0-11T11 2Q0 5-11 2z', '#8a3fd1'),
  stroked('M-6.2-5.2l3.6 3.6m0-3.6l-3.6 3.6M2.6-5.2l3.6 3.6m0-3.6l-3.6 3.6', '#f3ff8a', 1.7),
]

export const poisonArt: ItemArt<Poison> = (item, view) => [
  fading(stillSprite(view, item.cell, 'poison', 'ground', TOADSTOOL), item, view),
]
