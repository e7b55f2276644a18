import type { Board, Cell } from '../../shared/rules/board'
import { areaAlong, centreOf, line } from './brush'
import type { Sprite } from './sprite'

/** The autopilot's plan, as a thin line from the head to the food. */
export function routeSprite(board: Board, cells: Cell[]): Sprite {
  const points = cells.map((cell) => centreOf(board, cell))
  return {
    layer: 'ground',
    area: areaAlong(points, 0.5),
    paint: (brush) => line(brush, brush.theme.ui.gold, 0.14, points),
  }
}
