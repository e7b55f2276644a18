import type { BoardView } from '../../../shared/play/board-view'
import { columnOf, DIRECTIONS, neighbour, rowOf, type Cell, type Direction } from '../../../shared/rules/board'
import type { Ice } from '../../../shared/rules/items/ice'
import { boardOf } from '../../../shared/rules/setup'
import { lightingOf } from '../../../shared/themes/sceneries'
import type { Theme } from '../../../shared/themes/theme'
import type { Brush } from '../brush'
import { filled, INK, paintParts, partsOf, stroked, type Drawing, type Part } from '../drawing'
import { cellSprite } from '../sprite'
import type { ItemArt } from './art'

const GLINT: Drawing = [stroked('M-5 2l6-6M0 5l4-4', '#ffffffd0', 1.5)]
const SHADES = { light: ['#b4eafa', '#a3e1f7'], dark: ['#2f7ba0', '#2a7096'] }
/** A sheet's edge on the right of a cell: a pale rim inside the outline. */
const SHORE: Drawing = [filled('M7.2-10h1.4v20H7.2z', '#ffffff90'), filled('M8.6-10H10v20H8.6z', INK)]

const sheetDrawing = (scheme: Theme['scheme'], isEven: boolean): Drawing => [
  filled('M-10-10h20v20h-20z', SHADES[scheme][Number(isEven)]),
  ...(isEven ? GLINT : []),
]

/** A cell of ice whose sheet ends at `shores`, in the order that its shapes are drawn. */
export const iceParts = (scheme: Theme['scheme'], isEven: boolean, shores: readonly Direction[]): Part[] => [
  ...partsOf(sheetDrawing(scheme, isEven), ['right']),
  ...partsOf(SHORE, shores),
]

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
  const shores = DIRECTIONS.filter((side) => !sheetOf(view).has(neighbour(board, cell, side) ?? -1))
  const isEven = (columnOf(board, cell) + rowOf(board, cell)) % 2 === 0
  const paint = (brush: Brush) => paintParts(brush, iceParts(lightingOf(brush.theme), isEven, shores))
  return [cellSprite(board, cell, `ice ${shores.join()}`, paint, 'floor')]
}
