import { DIRECTIONS, type Direction } from '../../../shared/rules/board'
import type { Shell } from '../../../shared/rules/items/shell'
import { boardOf } from '../../../shared/rules/setup'
import { cased, outlined, paintParts, partsOf, stroked, type Drawing, type Part } from '../drawing'
import { cellSprite } from '../sprite'
import type { ItemArt } from './art'

/** A shut side of a shell, drawn on the right of the cell. */
const SHUT_SIDE: Drawing = [
  ...cased('M7.2-7.2Q10.8 0 7.2 7.2', '#ffc4b4', 3),
  stroked('M7.2-3.4l1.9-.5M7.7 0h2M7.2 3.4l1.9.5', '#c9705c', 0.9),
]
const OPEN_SIDE: Drawing = [outlined('M14.5-3.6L9.5 0l5 3.6z', '#ffffff')]

export const shellParts = (open: readonly Direction[]): Part[] => [
  ...partsOf(
    SHUT_SIDE,
    DIRECTIONS.filter((side) => !open.includes(side)),
  ),
  ...partsOf(OPEN_SIDE, open),
]

export const shellArt: ItemArt<Shell> = ({ cell, open }, view) => [
  cellSprite(
    boardOf(view.setup),
    cell,
    `shell ${open.join()}`,
    (brush) => paintParts(brush, shellParts(open)),
    'casings',
  ),
]
