// A board under gravity is seen from the side: a sky, ground that stands in it, and no floor at the bottom.
import type { Cell } from '../../../shared/rules/board'
import { SIDE_VIEWS } from '../../../shared/themes/side-views'
import type { Brush } from '../brush'
import { INK } from '../drawing'
import { paintBackdrop } from './backdrop'
import { paintDrop, paintWater } from './depths'
import { paintGround } from './ground'

/** For the garden themes. */
export function paintSideView(brush: Brush, walls: readonly Cell[]): void {
  const { scenery = 'orchard', scheme } = brush.theme
  const colours = SIDE_VIEWS[scenery][scheme]
  const [earth, cap, deep] = colours.slice(3)
  paintBackdrop(brush, scenery, colours)
  paintGround(brush, walls, earth, cap)
  if (scenery === 'sky') paintDrop(brush, deep)
  else paintWater(brush, deep, INK)
}
