import type { Cell } from '../../shared/rules/board'
import { centreOf, disc, line, oval, paintAt, type Brush } from './brush'

const INK = '#3a1410'

/** An apple with a face, which looks worried when a head is near. */
export function paintFood(brush: Brush, cell: Cell, size: number, worried: boolean): void {
  const { ctx, theme } = brush
  paintAt(brush, centreOf(brush.board, cell), () => {
    ctx.scale(size, size)
    line(brush, theme.wall, 0.08, [
      { x: 0, y: -0.3 },
      { x: -0.05, y: -0.52 },
    ])
    for (const side of [-1, 1]) oval(brush, theme.food, side * 0.13, 0.05, 0.36, 0.44, side * 0.25)
    oval(brush, theme.leaf, 0.2, -0.46, 0.2, 0.1, -0.5)
    oval(brush, '#ffffff70', -0.26, -0.17, 0.07, 0.12, 0.6)
    for (const side of [-1, 1]) {
      if (worried) disc(brush, '#ffffff', side * 0.16, 0.02, 0.13)
      disc(brush, INK, side * 0.16, 0.02, 0.06)
    }
    if (worried) oval(brush, INK, 0, 0.28, 0.07, 0.09)
    else
      line(brush, INK, 0.05, [
        { x: -0.1, y: 0.2 },
        { x: 0, y: 0.25 },
        { x: 0.1, y: 0.2 },
      ])
  })
}
