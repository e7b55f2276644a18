import type { Exit } from '../../../shared/rules/items/exit'
import { boardOf } from '../../../shared/rules/setup'
import { label, type Brush } from '../brush'
import { cased, filled, INK, outlined, paintDrawing, spikes, type Drawing } from '../drawing'
import { cellSprite } from '../sprite'
import type { ItemArt } from './art'

const FLAG: Drawing = [...cased('M-6 3v-12', '#fff6e0', 1), outlined('M-5.5-9.5l9 2.7-9 2.8z', '#e5412f')]
const MOUND = outlined('M-10 5a10 7 0 1 1 20 0 10 4.5 0 0 1-20 0z', '#a8703a')
const MOUTH = 'M-6.5 5.5a6.5 5.5 0 0 1 13 0 6.5 2.5 0 0 1-13 0z'

const SHUT_EXIT: Drawing = [...FLAG, MOUND, outlined(MOUTH, '#8e949c')]
export const OPEN_EXIT: Drawing = [filled(spikes(12, 11, 17), '#ffcf3fb0'), ...FLAG, MOUND, filled(MOUTH, '#1a0f08')]

/** A burrow with a flag. The stone in its mouth says how many foods it still waits for. */
export const exitArt: ItemArt<Exit> = ({ cell, foodsLeft }, view) => {
  const paint = (brush: Brush) => {
    paintDrawing(brush, foodsLeft > 0 ? SHUT_EXIT : OPEN_EXIT)
    if (foodsLeft > 0) label(brush, String(foodsLeft), { x: 0, y: 0.21 }, 0.4, '#ffffff', INK)
  }
  return [cellSprite(boardOf(view.setup), cell, `exit ${foodsLeft}`, paint)]
}
