import type { Exit } from '../../../shared/rules/items/exit'
import { boardOf } from '../../../shared/rules/setup'
import { label, type Brush } from '../brush'
import { circle, filled, INK, outlined, paintDrawing, spikes, stroked, type Drawing } from '../drawing'
import { cellSprite } from '../sprite'
import type { ItemArt } from './art'

/** The dark of the doorway, which is in the middle of its cell so that a snake can go down it from any side. Its radius is in cells. */
export const BURROW = { radius: 0.4, colour: '#1f1109' }

const HILL = 'M-12 6C-13-6-8-13 0-13S13-6 12 6Q11.5 10.5 0 10.5T-12 6z'
const TURF =
  'M-12.2 1C-12-8-7-13 0-13S12-8 12.2 1Q9.8 1.5 9.6-2.5 6.5-2.5 6.2-6.2 3-5.5 2-8 0-6.5-2-8-3-5.5-6.2-6.2-6.5-2.5-9.6-2.5-9.8 1.5-12.2 1z'

/** A mound of earth under a cap of turf. */
const MOUND: Drawing = [
  outlined(HILL, '#d19a58'),
  filled(circle(-9.3, 5.6, 1) + circle(9.4, 5, 1.1) + circle(7.2, 7.8, 0.7), '#a56f38'),
  outlined(TURF, '#6cc644'),
  stroked('M-8.5-6.5Q-7-9.5-4-10.5', '#b8ec7e', 1.2),
]

const DOORWAY = 'M-7.5 8.3V0a7.5 7.5 0 0 1 15 0v8.3z'

/** A lit path leads in. */
const HOLE: Drawing = [
  outlined(DOORWAY, '#6b3713'),
  filled('M-6.8 7.6Q-5 3-3 1.5h6Q5 3 6.8 7.6z', '#e8962e'),
  filled('M-6.8 7.6Q0 4.6 6.8 7.6z', '#ffd66b'),
  filled('M-5.5 4.2V0a5.5 5.7 0 0 1 11 0v4.2Q0 2.8-5.5 4.2z', BURROW.colour),
  outlined('M-5.5 8.3h11q2 0 2 1.6t-2 1.6h-11q-2 0-2-1.6t2-1.6z', '#fff1c2'),
]

const DOOR: Drawing = [
  outlined(DOORWAY, '#96592b'),
  stroked('M-3.7-5.8v13.3M0-6.7v14.2M3.7-5.8v13.3', '#6b3c1a', 0.8),
  stroked('M-6.4-1.8h12.8M-6.4 5h12.8', '#b4bcc6', 1.4),
]

const FLAG: Drawing = [
  stroked('M6.5-10v-7', INK, 1.4),
  outlined('M6.5-17q2.5-.6 4.3.6t4.7 1.2q-2 2.4-4.5 2.3t-4.5.7z', '#f0453a'),
]

const SHUT_EXIT: Drawing = [...MOUND, ...DOOR]
/** The glow comes first, so that a small picture can leave it out. */
export const OPEN_EXIT: Drawing = [filled(spikes(16, 14.5, 17.5), '#ffd23fd0'), ...MOUND, ...HOLE, ...FLAG]

/** A burrow. While it is shut, its door says how many foods it still waits for. */
export const exitArt: ItemArt<Exit> = ({ cell, foodsLeft }, view) => {
  const paint = (brush: Brush) => {
    paintDrawing(brush, foodsLeft > 0 ? SHUT_EXIT : OPEN_EXIT)
    if (foodsLeft > 0) label(brush, String(foodsLeft), { x: 0, y: 0.09 }, foodsLeft > 9 ? 0.44 : 0.56, '#ffffff', INK)
  }
  return [cellSprite(boardOf(view.setup), cell, `exit ${foodsLeft}`, paint)]
}
