import { cellAt, columnOf, rowOf, type Cell } from '../../../shared/rules/board'
import { chance } from '../../../shared/rules/chance'
import { blend, centreOf, clamp, paintAt, type Brush } from '../brush'
import { ellipse, filled, INK, outline, outlined, paintOnce, rectangle, stroked, UNITS, type Drawing } from '../drawing'
import { LIGHT, SHADE } from '../lands/land'
import { wallOutline } from '../wall-shape'

/** The cap on a row of so many cells, whose top left corner is at (`left`, `top`). */
export const turfOf = (cells: number, left = 0, top = 0): string =>
  `M${left} ${top + 4}q-1.4-5 4-5h${UNITS * cells - 8}q5.4 0 4 5${'q-2 4.4-6.67 0q-3.3 3-6.66 0q-4.6 4.4-6.67 0'.repeat(cells)}z`

/** The walls as one body of earth. What touches an edge of the board runs on past it. */
export function paintGround(brush: Brush, walls: readonly Cell[], earth: string, cap: string): void {
  const { board } = brush
  const own = new Set(walls)
  const isWall = (x: number, y: number) =>
    own.has(cellAt(board, clamp(x, 0, board.width - 1), clamp(y, 0, board.height - 1)))
  const wider = { width: board.width + 2, height: board.height + 2, wraps: false }
  const cells = Array.from({ length: wider.width * wider.height }, (_, cell) => cell).filter((cell) =>
    isWall(columnOf(wider, cell) - 1, rowOf(wider, cell) - 1),
  )
  const shape = (...insets: number[]) => wallOutline(wider, cells, { corner: 0.24, edge: 'straight' }, insets)
  const whole = shape(0, 0.02, 0.02, 0.02)
  const dark = blend(earth, INK, 0.3)
  const eachWall = (drawingAt: (x: number, y: number, roll: number) => Drawing) => {
    for (const cell of walls)
      paintAt(brush, centreOf(board, cell), () =>
        paintOnce(brush, drawingAt(columnOf(board, cell), rowOf(board, cell), chance(cell, 'earth', 0))),
      )
  }
  // Clods hang under a ledge, so that it is seen to be meant to float. They are round, since points would look like thorns.
  eachWall((x, y, roll) =>
    isWall(x, y + 1)
      ? []
      : [
          outlined(ellipse(3.4 - 6 * Math.round(roll), 9.2, 2.8, 2.2), dark),
          outlined(ellipse(4 * Math.round(roll) - 2, 9.2, 4, 3), dark),
        ],
  )
  paintAt(brush, { x: -1, y: -1 }, () =>
    paintOnce(brush, [filled(whole, dark), filled(shape(0, 0.12, 0.2, 0.02), earth), outline(whole)]),
  )
  eachWall((x, y, roll) => [
    ...((x + y) % 2 ? [] : [filled(rectangle(-7.5, -7.5, 15, 14, 4), '#ffffff12')]),
    filled(ellipse(9 * roll - 5, 3, 2.2, 1.5) + ellipse(4 - 9 * roll, 9 * ((7 * roll) % 1) - 5, 1.3, 1), SHADE),
    filled(ellipse(9 * roll - 5.3, 2.4, 1.7, 1), blend(earth, '#ffffff', 0.3)),
  ])
  // The caps go in runs, so that each has one outline.
  const isTop = (x: number, y: number) => x >= -1 && x <= board.width && isWall(x, y) && !isWall(x, y - 1)
  for (let y = 0; y < board.height; y++) {
    for (let x = -1; x < board.width; x++) {
      if (!isTop(x, y) || isTop(x - 1, y)) continue
      let run = 1
      while (isTop(x + run, y)) run++
      const turf = turfOf(run)
      paintAt(brush, { x, y: y + 0.1 }, () => paintOnce(brush, [filled(turf, SHADE)]))
      paintAt(brush, { x, y }, () =>
        paintOnce(brush, [outlined(turf, cap), stroked(`M4 1.2H${UNITS * run - 6}`, LIGHT, 1.4)]),
      )
    }
  }
}
