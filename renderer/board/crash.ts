import type { SnakeView } from '../../shared/play/view'
import { neighbour, OFFSET, type Board } from '../../shared/rules/board'
import { centreOf, paintAt, star, type Brush, type Point } from './brush'

/** The middle of what a dead snake hit, or the spot on the board's edge where it hit that. */
export function crashPoint(board: Board, { cells: [head], facing }: SnakeView): Point {
  const hit = neighbour(board, head, facing)
  if (hit !== undefined) return centreOf(board, hit)
  const { x, y } = centreOf(board, head)
  return { x: x + OFFSET[facing].x / 2, y: y + OFFSET[facing].y / 2 }
}

/** A burst that stays on the final board. On an edge half of it is cut off, so it is larger there. */
export function paintCrash(brush: Brush, snake: SnakeView, layer: 'under' | 'over'): void {
  const isOnEdge = neighbour(brush.board, snake.cells[0], snake.facing) === undefined
  if (isOnEdge !== (layer === 'under')) return
  paintAt(brush, crashPoint(brush.board, snake), () =>
    star(brush, brush.theme.danger, '#5a1a0a', 8, isOnEdge ? 1.15 : 0.55),
  )
}
