import { boardOf } from '../../../shared/rules/setup'
import { areaAround, centreOf, oval } from '../brush'
import { paintBricks } from '../walls'
import type { Look } from './look'

/** For this many steps a new wall is outlined, so that it is noticed. */
const FRESH_STEPS = 5

/** Bricks with a sprout on top. */
export const growingWalls: Look = {
  spritesOf: (items, view) =>
    items.map(({ cell, value: grownAt }) => {
      const isFresh = view.steps - grownAt < FRESH_STEPS
      const { x, y } = centreOf(boardOf(view.setup), cell)
      return {
        layer: 'ground',
        key: `grown ${cell} ${isFresh}`,
        area: areaAround({ x, y }, 1),
        paint(brush) {
          const { ctx, theme } = brush
          ctx.fillStyle = theme.danger
          if (isFresh) ctx.fillRect(x - 0.7, y - 0.7, 1.4, 1.4)
          paintBricks(brush, cell)
          for (const side of [-1, 1]) oval(brush, theme.leaf, x + side * 0.17, y - 0.52, 0.2, 0.09, -side * 0.6)
        },
      }
    }),
}
