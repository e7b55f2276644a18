import { line } from '../brush'
import type { Look } from './look'

/** Streaks along both sides of the head, which lengthen with the level. */
export const rush: Look = {
  paintHeadwear(brush, { level }) {
    const reach = 0.3 + level * 0.05
    for (const side of [-1, 1]) {
      line(brush, brush.theme.danger, 0.11, [
        { x: 0.1, y: side * 0.64 },
        { x: -reach, y: side * 0.64 },
      ])
      line(brush, brush.theme.food, 0.09, [
        { x: -0.1, y: side * 0.84 },
        { x: 0.1 - reach, y: side * 0.84 },
      ])
    }
  },
}
