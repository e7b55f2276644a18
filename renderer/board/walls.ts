import { columnOf, rowOf, type Board, type Cell } from '../../shared/rules/board'
import { areaAlong, areaAround, box, centreOf, overlap, type Brush } from './brush'
import type { Sprite } from './sprite'

/** Two courses of brick, which no snake or food resembles in any theme. */
export function paintBricks(brush: Brush, cell: Cell): void {
  const { board, theme, pixel } = brush
  const [x, y] = [columnOf(board, cell), rowOf(board, cell)]
  box(brush, theme.wall, x, y, 1)
  if (pixel > 1 / 12) return
  const mortar = `${theme.ground[0]}70`
  for (const course of [0, 0.5]) {
    box(brush, mortar, x, y + course + 0.5 - pixel, 1, pixel)
    box(brush, mortar, x + 0.25 + course, y + course, pixel, 0.5 - pixel)
  }
}

export function wallsSprite(board: Board, walls: readonly Cell[]): Sprite {
  return {
    layer: 'ground',
    key: `walls ${walls.join()}`,
    area: areaAlong(
      walls.map((cell) => centreOf(board, cell)),
      0.5,
    ),
    paint(brush) {
      for (const cell of walls)
        if (overlap(areaAround(centreOf(board, cell), 0.5), brush.area)) paintBricks(brush, cell)
    },
  }
}
