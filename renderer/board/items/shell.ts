import { DIRECTIONS } from '../../../shared/rules/board'
import type { Shell } from '../../../shared/rules/items/shell'
import { boardOf } from '../../../shared/rules/setup'
import { cased, INK, paintDrawing, stroked, type Drawing } from '../drawing'
import { cellSprite } from '../sprite'
import type { ItemArt } from './art'

/** A shut side of a shell, drawn on the right of the cell. */
export const SHUT_SIDE: Drawing = [
  stroked('M8.5-8.5Q13 0 8.5 8.5', INK, 6.4),
  stroked('M8.5-8.5Q13 0 8.5 8.5', '#f6dfb8', 4),
  stroked('M8.6-4.2l2.6-.6M9.3 0h2.8M8.6 4.2l2.6.6', '#a8703a', 1),
]
export const OPEN_SIDE: Drawing = cased('M17-3.6L13.4 0l3.6 3.6', '#ffffff', 1.7)

export const shellArt: ItemArt<Shell> = ({ cell, open }, view) => [
  cellSprite(
    boardOf(view.setup),
    cell,
    `shell ${open.join()}`,
    (brush) => {
      const shut = DIRECTIONS.filter((side) => !open.includes(side))
      // Line by line, so that sides which meet are one shell.
      for (const shape of SHUT_SIDE) for (const side of shut) paintDrawing(brush, [shape], side)
      for (const side of open) paintDrawing(brush, OPEN_SIDE, side)
    },
    'casings',
  ),
]
