import { starLifetime, starWorth, type Star } from '../../../shared/rules/items/star'
import { boardOf } from '../../../shared/rules/setup'
import { blend } from '../brush'
import { filled, outline, paintStanding, type Drawing } from '../drawing'
import { cellSprite, paintTimeLeft, tagSprite } from '../sprite'
import type { ItemArt } from './art'

const POINTS = 'M0-10l3.2 6 6.8 1.2-4.8 4.9 1 6.9L0 6l-6.2 3 1-6.9L-10-2.8-3.2-4z'

export const starDrawing = (colour: string): Drawing => [
  filled(POINTS, colour),
  filled('M0 .5L10-2.8 5.2 2.1zM0 .5L6.2 9 0 6zM0 .5L-6.2 9 0 6zM0 .5V-10l3.2 6z', blend(colour, '#d9780a', 0.35)),
  outline(POINTS),
]
export const STAR = starDrawing('#ffd84a')

/** A star on a timer that runs out, with its worth beside it. */
export const starArt: ItemArt<Star> = (star, view) => {
  const board = boardOf(view.setup)
  const left = (star.until - view.steps) / starLifetime(view.setup)
  return [
    cellSprite(board, star.cell, `star ${left}`, (brush) => {
      paintTimeLeft(brush, left)
      paintStanding(brush, STAR)
    }),
    tagSprite(view, star.cell, String(starWorth(star, view))),
  ]
}
