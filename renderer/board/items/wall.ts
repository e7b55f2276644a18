import type { Wall } from '../../../shared/rules/items/wall'
import { boardOf } from '../../../shared/rules/setup'
import { areaAround, centreOf, oval } from '../brush'
import { paintBricks } from '../walls'
import type { ItemArt } from '.'

/** For this many steps a new wall is outlined, so that it is noticed. */
const FRESH_STEPS = 5

/** Bricks with grass at their foot. */
export const wallArt: ItemArt<Wall> = ({ cell, since }, view) => {
  const isFresh = view.steps - since < FRESH_STEPS
  const { x, y } = centreOf(boardOf(view.setup), cell)
  return [
    {
      layer: 'ground',
      key: `grown ${cell} ${isFresh}`,
      area: areaAround({ x, y }, 1),
      paint(brush) {
        const { ctx, theme } = brush
        ctx.fillStyle = theme.danger
        if (isFresh) ctx.fillRect(x - 0.7, y - 0.7, 1.4, 1.4)
        paintBricks(brush, cell)
        for (const lean of [-1, -0.5, 0, 0.5, 1])
          oval(brush, theme.leaf, x + lean * 0.42, y + 0.34, 0.07, 0.2, lean * 0.5)
      },
    },
  ]
}
