import type { SnakeView } from '../../shared/play/board-view'
import { OFFSET, type Board } from '../../shared/rules/board'
import { areaAround, centreOf, paintAt, star, type Point } from './brush'
import type { Sprite } from './sprite'

/** The middle of what a dead snake hit, or the spot on the board's edge where it hit that. */
export function crashPoint(board: Board, { cells: [head], facing, crash }: SnakeView): Point & { isOnEdge: boolean } {
  if (crash?.cell !== undefined) return { ...centreOf(board, crash.cell), isOnEdge: false }
  const { x, y } = centreOf(board, head)
  return { x: x + OFFSET[facing].x / 2, y: y + OFFSET[facing].y / 2, isOnEdge: true }
}

/** A burst that stays on the final board. On an edge half of it is cut off, so there it is larger, and behind the head. */
export function crashSprite(board: Board, snake: SnakeView): Sprite {
  const at = crashPoint(board, snake)
  return {
    layer: at.isOnEdge ? 'ground' : 'air',
    area: areaAround(at, 1.5),
    paint: (brush) =>
      paintAt(brush, at, () => star(brush, brush.theme.danger, '#5a1a0a', 8, at.isOnEdge ? 1.15 : 0.55)),
  }
}
