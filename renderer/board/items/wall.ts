import type { Wall } from '../../../shared/rules/items/wall'
import { boardOf } from '../../../shared/rules/setup'
import { centreOf } from '../brush'
import {
  circle,
  filled,
  outline,
  outlined,
  paintDrawing,
  paintStanding,
  shine,
  stroked,
  type Drawing,
} from '../drawing'
import { paintBricks } from '../scenery'
import { cellSprite } from '../sprite'
import type { ItemArt } from './art'

/** For this many steps a new wall stands in broken earth, so that it is noticed. */
export const FRESH_STEPS = 5
export const BROKEN_EARTH: Drawing = [
  outlined('M-14 7q-1-5 3-6 0-5 5-4H6q5-1 5 4 4 1 3 6-1 5-14 5t-14-5z', '#a8743e'),
  outlined(circle(-12.5, -6, 1.8) + circle(12, -8, 2.1), '#a8743e'),
]

const ROCK = 'M-9.3 5L-8.5-3-4-8.8 3.5-9.3 8.5-4.5 9.3 5.5 6 9.2H-6z'
export const BOULDER: Drawing = [
  filled(ROCK, '#666d78'),
  filled('M-9 2.5L-8.5-3-4-8.8 3.5-9.3 7-5.5 5.5 2-1 4.5z', '#9aa1ab'),
  stroked('M5.5 2l2 4M-1 4.5l-1 3', '#4a505a', 1),
  outline(ROCK),
  shine('M-5.8-2.5L-3-6'),
]

export const wallArt: ItemArt<Wall> = ({ cell, since }, view) => {
  const board = boardOf(view.setup)
  const isFresh = view.steps - since < FRESH_STEPS
  const centre = centreOf(board, cell)
  return [
    cellSprite(board, cell, `wall ${isFresh}`, (brush) => {
      if (isFresh) paintDrawing(brush, BROKEN_EARTH)
      if (brush.theme.isGarden) return paintStanding(brush, BOULDER)
      brush.ctx.translate(-centre.x, -centre.y)
      paintBricks(brush, cell)
    }),
  ]
}
