import type { BoardView } from '../../../shared/play/board-view'
import { columnOf, DIRECTIONS, neighbour, rowOf, type Cell, type Direction } from '../../../shared/rules/board'
import type { Ice } from '../../../shared/rules/items/ice'
import { boardOf } from '../../../shared/rules/setup'
import { lightingOf } from '../../../shared/themes/sceneries'
import type { Theme } from '../../../shared/themes/theme'
import type { Brush } from '../brush'
import { filled, paintParts, partsOf, stroked, type Drawing, type Part } from '../drawing'
import { cellSprite } from '../sprite'
import type { ItemArt } from './art'

const GLINT: Drawing = [stroked('M-5 2l6-6M0 5l4-4', '#ffffffd0', 1.5)]
const SHADES = { light: ['#b4eafa', '#a3e1f7'], dark: ['#2f7ba0', '#2a7096'] }
const RIMS = { light: ['#6fbfe6', '#ffffff'], dark: ['#5aa8cc', '#c4ecfa'] }
/** How far in from a sheet's edge its blue line, its frost and its ice begin, and the radius of its corners. */
const INSETS = [0, 0.8, 3]
const CORNER = 7

/** A cell, drawn in by `inset` at its `shores`, and round where two of them meet. */
function sheetPath(shores: readonly Direction[], inset: number): string {
  const isShore = DIRECTIONS.map((side) => shores.includes(side))
  const [top, right, bottom, left] = isShore.map((is) => 10 - (is ? inset : 0))
  const [a, b, c, d] = isShore.map((is, side) => (is && isShore[(side + 1) % 4] ? CORNER - inset : 0))
  const bend = (radius: number, x: number, y: number) => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`
  return `M0 ${-top}H${right - a}${bend(a, 1, 1)}V${bottom - b}${bend(b, -1, 1)}H${c - left}${bend(c, -1, -1)}V${d - top}${bend(d, 1, -1)}z`
}

/** The rim round the bottom right corner of a cell, where a sheet's edge turns inward. */
const nookPath = (reach: number): string => `M10 10h${-reach}a${reach} ${reach} 0 0 1 ${reach} ${-reach}z`

/** A cell of ice whose sheet ends at `shores`, in the order that its shapes are drawn. Each of `nooks` is the side before such a corner, clockwise. */
export function iceParts(
  scheme: Theme['scheme'],
  isEven: boolean,
  shores: readonly Direction[],
  nooks: readonly Direction[] = [],
): Part[] {
  const [line, frost] = RIMS[scheme]
  const layers = [line, frost, SHADES[scheme][Number(isEven)]].map((colour, layer) =>
    filled(sheetPath(shores, INSETS[layer]), colour),
  )
  return [
    ...partsOf([...(shores.length > 0 ? layers : layers.slice(-1)), ...(isEven ? GLINT : [])], ['right']),
    ...partsOf([filled(nookPath(INSETS[2]), frost), filled(nookPath(INSETS[1]), line)], nooks),
  ]
}

const sheets = new WeakMap<BoardView['items'], Set<Cell>>()

function sheetOf({ items }: BoardView): Set<Cell> {
  const known = sheets.get(items)
  return (
    known ?? sheets.set(items, new Set(items.flatMap(({ kind, cell }) => (kind === 'ice' ? [cell] : [])))).get(items)!
  )
}

/** Cells that touch are one sheet, with a shore all round. */
export const iceArt: ItemArt<Ice> = ({ cell }, view) => {
  const board = { ...boardOf(view.setup), wraps: false }
  const iceBeside = (from: Cell | undefined, side: Direction) => {
    const other = from === undefined ? undefined : neighbour(board, from, side)
    return other !== undefined && sheetOf(view).has(other) ? other : undefined
  }
  const shores = DIRECTIONS.filter((side) => iceBeside(cell, side) === undefined)
  const nooks = DIRECTIONS.filter((side, index) => {
    const next = DIRECTIONS[(index + 1) % 4]
    return !shores.includes(side) && !shores.includes(next) && iceBeside(iceBeside(cell, side), next) === undefined
  })
  const isEven = (columnOf(board, cell) + rowOf(board, cell)) % 2 === 0
  const paint = (brush: Brush) => paintParts(brush, iceParts(lightingOf(brush.theme), isEven, shores, nooks))
  return [cellSprite(board, cell, `ice ${shores.join()} ${nooks.join()}`, paint, 'floor')]
}
