import type { Portal } from '../../../shared/rules/items/portal'
import { boardOf } from '../../../shared/rules/setup'
import { disc } from '../brush'
import { cellSprite } from '../sprite'
import type { ItemArt } from '.'

/** A hole that the snake slides under. Twins share a colour and a number of pips. */
export const portalArt: ItemArt<Portal> = ({ cell, pair }, view) => [
  cellSprite(
    boardOf(view.setup),
    cell,
    `portal ${pair}`,
    (brush) => {
      const { skins } = brush.theme
      disc(brush, '#10141f', 0, 0, 0.66)
      disc(brush, skins[1 + 2 * pair].body, 0, 0, 0.6)
      disc(brush, '#ffffff', 0, 0, 0.44)
      disc(brush, '#10141f', 0, 0, 0.38)
      for (const x of pair === 0 ? [0] : [-0.16, 0.16]) disc(brush, '#ffffff', x, 0, 0.11)
    },
    'air',
  ),
]
