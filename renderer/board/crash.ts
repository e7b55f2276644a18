import type { SnakeView } from '../../shared/play/board-view'
import { OFFSET, type Board } from '../../shared/rules/board'
import { areaAround, centreOf, clamp, paintAt, paintStar, type Point } from './brush'
import type { Sprite } from './sprite'

/** Where a dead snake's snout met what it hit. */
export function crashPoint(board: Board, { cells: [head], facing, crash }: SnakeView): Point {
  const { x, y } = centreOf(board, crash?.cell ?? head)
  const reach = crash?.cell === undefined ? 0.5 : -0.25
  return { x: x + reach * OFFSET[facing].x, y: y + reach * OFFSET[facing].y }
}

/** The nearest point at which something of that radius is wholly on the board. */
export const within = ({ width, height }: Board, { x, y }: Point, radius: number): Point => ({
  x: clamp(x, radius, width - radius),
  y: clamp(y, radius, height - radius),
})

/** A burst that stays on the final board, under the dazed face. At an edge it has no room ahead of the head, so it becomes a halo behind it. */
export function crashSprite(board: Board, snake: SnakeView): Sprite {
  const isOnEdge = snake.crash?.cell === undefined
  const radius = isOnEdge ? 1.1 : 0.55
  const at = within(board, crashPoint(board, snake), radius)
  return {
    layer: isOnEdge ? 'ground' : 'numbers',
    area: areaAround(at, radius + 0.2),
    paint: (brush) => paintAt(brush, at, () => paintStar(brush, brush.theme.danger, '#5a1a0a', 9, radius)),
  }
}
