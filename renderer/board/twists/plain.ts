import { Tile } from '../../../shared/rules/game'
import { boardOf } from '../../../shared/rules/setup'
import { star, type Brush } from '../brush'
import { cellSprite } from '../sprite'
import { wallsSprite } from '../walls'
import type { Look } from './look'

export const paintPickup = (brush: Brush): void => star(brush, '#ffcf3f', '#5c3d00', 5, 0.5)

/** For a twist without a look of its own: what can be taken is a star, and what cannot be entered is a wall. */
export const plain: Look = {
  spritesOf: (items, { setup }) =>
    items.map(({ cell, tile }) =>
      tile === Tile.pickup
        ? cellSprite(boardOf(setup), cell, 'pickup', paintPickup)
        : wallsSprite(boardOf(setup), [cell]),
    ),
}
