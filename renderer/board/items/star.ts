import { starLifetime, starWorth, type Star } from '../../../shared/rules/items/star'
import { boardOf } from '../../../shared/rules/setup'
import { paintStar } from '../brush'
import { cellSprite, paintTimeLeft, tagSprite } from '../sprite'
import type { ItemArt } from './art'

/** A star in a ring that runs out, with its worth beside it. */
export const starArt: ItemArt<Star> = (star, view) => {
  const board = boardOf(view.setup)
  const left = (star.until - view.steps) / starLifetime(view.setup)
  return [
    cellSprite(board, star.cell, `star ${left}`, (brush) => {
      paintTimeLeft(brush, left)
      paintStar(brush, '#ffcf3f', '#5c3d00', 5, 0.55)
    }),
    tagSprite(view, star.cell, String(starWorth(star, view))),
  ]
}
