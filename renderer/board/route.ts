import type { Board, Cell } from '../../shared/rules/board'
import { areaAlong, centreOf, disc } from './brush'
import type { Sprite } from './sprite'

/** The autopilot's plan, as a trail of stepping stones that grow smaller toward the food. */
export function routeSprite(board: Board, cells: Cell[]): Sprite {
  const points = cells.map((cell) => centreOf(board, cell))
  return {
    layer: 'ground',
    area: areaAlong(points, 0.5),
    paint(brush) {
      const { gold } = brush.theme.ui
      points.forEach(({ x, y }, index) => {
        disc(brush, `${gold}22`, x, y, 0.3)
        disc(brush, gold, x, y, 0.08 + 0.08 / (1 + index / 6))
      })
    },
  }
}
