// The cells that each of the editor's tools covers.
import { cellAt, columnOf, DIRECTIONS, neighbour, rowOf, type Board, type Cell } from '../rules/board'
import { sheetOf } from '../rules/stage-format/lay-out'

export const TOOLS = ['brush', 'block', 'line', 'box', 'fill'] as const
export type Tool = (typeof TOOLS)[number]

/** From one cell to another by sides alone, so that a wall has no gap and a snake no break. */
function lineBetween(board: Board, from: Cell, to: Cell): Cell[] {
  const [across, down] = [columnOf(board, to) - columnOf(board, from), rowOf(board, to) - rowOf(board, from)]
  const cells = [from]
  for (let [x, y] = [0, 0]; cells.at(-1) !== to;) {
    if ((Math.abs(x) + 0.5) * Math.abs(down) < (Math.abs(y) + 0.5) * Math.abs(across)) x += Math.sign(across)
    else y += Math.sign(down)
    cells.push(from + cellAt(board, x, y))
  }
  return cells
}

function boxBetween(board: Board, from: Cell, to: Cell): Cell[] {
  const corners = [
    from,
    cellAt(board, columnOf(board, to), rowOf(board, from)),
    to,
    cellAt(board, columnOf(board, from), rowOf(board, to)),
  ]
  return corners
    .flatMap((corner, index) => lineBetween(board, corner, corners[(index + 1) % 4]).slice(0, -1))
    .concat(from === to ? from : [])
}

/** The 2×2 block that the cell lies in, counting blocks from the top left. */
function blockOf(board: Board, cell: Cell): Cell[] {
  const [left, top] = [columnOf(board, cell) & ~1, rowOf(board, cell) & ~1]
  const places = [0, 1, 2, 3].map((corner) => [left + (corner & 1), top + (corner >> 1)])
  return places.filter(([x, y]) => x < board.width && y < board.height).map(([x, y]) => cellAt(board, x, y))
}

function patchAround(rows: string[], cell: Cell): Cell[] {
  const [board, marks] = [sheetOf(rows), rows.join('')]
  const patch = new Set([cell])
  for (const from of patch) {
    for (const next of DIRECTIONS.map((way) => neighbour(board, from, way) ?? from))
      if (marks[next] === marks[cell]) patch.add(next)
  }
  return [...patch]
}

/** `stroke` is the cells that the pointer has been seen on, in their order. */
export function cellsUnder(tool: Tool, stroke: Cell[], rows: string[]): Cell[] {
  const board = sheetOf(rows)
  const [first, last] = [stroke[0], stroke.at(-1)!]
  if (tool === 'line') return lineBetween(board, first, last)
  if (tool === 'box') return boxBetween(board, first, last)
  if (tool === 'fill') return patchAround(rows, last)
  const track = [first, ...stroke.slice(1).flatMap((cell, index) => lineBetween(board, stroke[index], cell).slice(1))]
  return tool === 'block' ? track.flatMap((cell) => blockOf(board, cell)) : track
}
