import type { Theme } from '../../shared/themes/theme'
import { box, disc, line, oval, type Brush } from './brush'

const INK = '#3a1410'

/** Each is drawn around the origin. `worried` is true when a head is near. */
const SHAPES: Record<Theme['foodShape'], (brush: Brush, worried: boolean) => void> = {
  apple(brush, worried) {
    const { theme } = brush
    line(brush, theme.wall, 0.08, [
      { x: 0, y: -0.3 },
      { x: -0.05, y: -0.5 },
    ])
    for (const side of [-1, 1]) oval(brush, theme.food, side * 0.13, 0.05, 0.36, 0.44, side * 0.25)
    oval(brush, theme.leaf, 0.2, -0.42, 0.2, 0.1, -0.5)
    oval(brush, '#ffffff70', -0.28, -0.17, 0.06, 0.11, 0.6)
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
  },
  ball(brush) {
    disc(brush, brush.theme.leaf, 0, 0, 0.45)
    disc(brush, brush.theme.food, 0, 0, 0.39)
  },
  cross(brush) {
    // From the cell's corner, which lies on a whole device pixel as its centre may not.
    brush.ctx.translate(-0.5, -0.5)
    for (const [x, y] of [
      [1, 0],
      [0, 1],
      [2, 1],
      [1, 2],
    ])
      box(brush, brush.theme.food, x / 3, y / 3, 1 / 3)
  },
}

export const paintFood = (brush: Brush, worried: boolean): void => SHAPES[brush.theme.foodShape](brush, worried)
