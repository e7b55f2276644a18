import type { BoardView } from '../../../shared/play/board-view'
import { columnOf, DIRECTIONS, neighbour, rowOf, type Cell } from '../../../shared/rules/board'
import type { Ice } from '../../../shared/rules/items/ice'
import { boardOf } from '../../../shared/rules/setup'
import type { Brush } from '../brush'
import { filled, paintDrawing, stroked, type Drawing } from '../drawing'
import { cellSprite } from '../sprite'
import type { ItemArt } from './art'

export const GLINT: Drawing = [stroked('M-5 2l6-6M0 5l4-4', '#ffffff', 1.5)]
const SHORE = '#4a9fd0'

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
  const paint = (brush: Brush) => {
    const shades = brush.theme.scheme === 'dark' ? ['#33678a', '#2e5e80'] : ['#cdeefb', '#bfe6f8']
    paintDrawing(brush, [filled('M-10.3-10.3h20.6v20.6h-20.6z', shades[Number(isEven)])])
    if (isEven) paintDrawing(brush, GLINT)
    for (const side of shores) paintDrawing(brush, [filled('M8.6-10.3h1.7v20.6h-1.7z', SHORE)], side)
  }
  return [cellSprite(board, cell, `ice ${shores.join()}`, paint, 'floor')]
}
