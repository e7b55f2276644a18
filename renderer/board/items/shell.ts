import { DIRECTIONS, type Direction } from '../../../shared/rules/board'
import type { Shell } from '../../../shared/rules/items/shell'
import { boardOf } from '../../../shared/rules/setup'
import { filled, INK, OUTLINE, outlined, paintParts, partsOf, stroked, type Drawing, type Part } from '../drawing'
import { cellSprite } from '../sprite'
import type { ItemArt } from './art'

/** A quarter of a scallop, which lies under the food and shuts the right of its cell. */
const FAN = 'M0 0L7.5-7.5Q10.4-6.8 10-3.6 12-2 10.6 0 12 2 10 3.6 10.4 6.8 7.5 7.5z'
const SHUT_SIDE: Drawing = [
  stroked(FAN, INK, 1.6 * OUTLINE),
  { ...filled(FAN, '#c9a8f5'), stroke: '#c9a8f5', width: 0.3 },
  stroked('M3.4-2.1L8.8-5.3M4-.7l6-1.1M4 .7l6 1.1M3.4 2.1l5.4 3.2', '#fdf6ff', 1.5),
]
const OPEN_SIDE: Drawing = [outlined('M12-3.4L7.4 0 12 3.4z', '#ffffff')]

/** The size of a food in a shell, which leaves the shell's ribs in sight. */
export const SHELLED_SIZE = 0.68

export const shellParts = (open: readonly Direction[]): Part[] => [
  ...partsOf(
    SHUT_SIDE,
    DIRECTIONS.filter((side) => !open.includes(side)),
  ),
  ...partsOf(OPEN_SIDE, open),
]

export const shellArt: ItemArt<Shell> = ({ cell, open }, view) => [
  cellSprite(boardOf(view.setup), cell, `shell ${open.join()}`, (brush) => paintParts(brush, shellParts(open))),
]
