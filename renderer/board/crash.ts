import type { SnakeView } from '../../shared/play/board-view'
import { OFFSET, type Board } from '../../shared/rules/board'
import { areaAround, centreOf, clamp, paintAt, paintStar, type Point } from './brush'
import { INK } from './drawing'
import { OVERHANG } from './layout'
import type { Sprite } from './sprite'

/** Where a dead snake's snout met what it hit. */
export function crashPoint(board: Board, { cells: [head], facing, crash }: SnakeView): Point {
  const { x, y } = centreOf(board, crash?.cell ?? head)
  const reach = crash?.cell === undefined ? 0.5 : -0.45
  return { x: x + reach * OFFSET[facing].x, y: y + reach * OFFSET[facing].y }
}

/** The nearest point at which something of that radius is wholly on the board. */
export const within = ({ width, height }: Board, { x, y }: Point, radius: number): Point => ({
  x: clamp(x, radius, width - radius),
  y: clamp(y, radius, height - radius),
})

/** In cells. */
const BURST_RADIUS = 0.62

/** A burst that stays on the final board, under the dazed face. At an edge it overhangs the frame as far as it may. */
export function crashSprite(board: Board, snake: SnakeView): Sprite {
  const at = within(board, crashPoint(board, snake), BURST_RADIUS - OVERHANG - 0.08)
  return {
    layer: 'numbers',
    area: areaAround(at, BURST_RADIUS + 0.2),
    paint: (brush) =>
      paintAt(brush, at, () => {
        const { danger, isGarden } = brush.theme
        paintStar(brush, danger, INK, 9, BURST_RADIUS)
        if (isGarden) paintStar(brush, '#fffbe0', '#ffe45c', 9, 0.58 * BURST_RADIUS)
      }),
  }
}
