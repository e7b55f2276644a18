import type { Exit } from '../../../shared/rules/items/exit'
import { boardOf } from '../../../shared/rules/setup'
import { label, legibleSize, textWidth, type Brush } from '../brush'
import {
  filled,
  INK,
  inTheme,
  outline,
  outlined,
  paintDrawing,
  paintOnce,
  rectangle,
  spikes,
  stroked,
  UNITS,
  type Drawing,
} from '../drawing'
import { cellSprite } from '../sprite'
import { labelled, stillSprite, type ItemArt } from './art'

/** The dark of the doorway, which is in the middle of its cell so that a snake can go down it from any side. Its radius is in cells. */
export const BURROW = { radius: 0.4, colour: '#1f1109' }

const ARCH: Drawing = [
  outlined('M-9.6 9.3V0a9.6 9.6 0 0 1 19.2 0v9.3z', '#6cc644'),
  stroked('M-7.6-2.4A8 8 0 0 1-2.6-7.5', '#c4f08e', 1.2),
]
const DOORWAY = 'M-6.4 9.3V.4a6.4 6.4 0 0 1 12.8 0v8.9z'

const SHUT_EXIT: Drawing = [...ARCH, outlined(DOORWAY, '#96592b')]
/** The glow comes first, so that a small picture can leave it out. */
export const OPEN_EXIT: Drawing = [
  filled(spikes(12, 12.5, 17.5), '#ffc21fc0'),
  ...ARCH,
  filled(DOORWAY, BURROW.colour),
  filled('M-6 9.3L-2.6 4.6h5.2L6 9.3z', '#ffd23f'),
  outline(DOORWAY),
]

/** A burrow. While it is shut, a badge on its door says how many foods it still waits for. Its glow ends where the floor does. */
export const exitArt: ItemArt<Exit> = ({ cell, foodsLeft }, view) => {
  if (foodsLeft <= 0)
    return [
      stillSprite(view, cell, 'exit glow', 'floor', OPEN_EXIT.slice(0, 1)),
      stillSprite(view, cell, 'exit', 'ground', OPEN_EXIT.slice(1)),
    ]
  const board = boardOf(view.setup)
  const text = String(foodsLeft)
  const size = legibleSize(board, 0.42)
  const paint = (brush: Brush) => {
    const height = 1.05 * UNITS * size
    const width = Math.max(height, UNITS * textWidth(brush, text, size) + 2)
    paintDrawing(brush, SHUT_EXIT)
    paintOnce(brush, [filled(rectangle(-width / 2, 3.6 - height / 2, width, height, height / 2), '#fff6dc')])
    label(brush, text, { x: 0, y: 3.6 / UNITS }, size, inTheme(INK, brush.theme))
  }
  return [labelled(cellSprite(board, cell, `exit ${foodsLeft}`, paint), size)]
}
