import { cellAt, columnOf, distance, OFFSET, rowOf, turnedBy, type Board, type Cell, type Direction } from './board'
import { WARNING_MOVES } from './sites'
import type { Start } from './snake'

const START_LENGTH = 3

/** Where a snake of the usual length has its head, and which way it goes. */
export interface StartPlace {
  cell: Cell
  heading: Direction
}

export const placeOf = ({ cells: [cell], heading }: Start): StartPlace => ({ cell, heading })

/** A straight start, if its cells and the `ahead` cells before it are open and on the board. */
export function startAt(
  board: Board,
  { cell, heading }: StartPlace,
  isOpenCell: (cell: Cell) => boolean,
  ahead = WARNING_MOVES,
): Start | undefined {
  const { x, y } = OFFSET[heading]
  const lane: Cell[] = []
  for (let along = ahead; along > -START_LENGTH; along--) {
    const [column, row] = [columnOf(board, cell) + along * x, rowOf(board, cell) + along * y]
    if (column < 0 || row < 0 || column >= board.width || row >= board.height) return undefined
    lane.push(cellAt(board, column, row))
  }
  return lane.every(isOpenCell) ? { cells: lane.slice(ahead), heading } : undefined
}

/** The start nearest to `wanted` that has an open lane and fits, going the same way if it can. */
export function nearestStart(
  board: Board,
  wanted: StartPlace,
  isOpenCell: (cell: Cell) => boolean,
  fits: (start: Start) => boolean = () => true,
): Start | undefined {
  for (let moves = 0; moves < board.width + board.height; moves++) {
    for (let cell = 0; cell < board.width * board.height; cell++) {
      if (moves === 0 ? cell !== wanted.cell : distance(board, cell, wanted.cell) !== moves) continue
      for (let quarters = 0; quarters < 4; quarters++) {
        const start = startAt(board, { cell, heading: turnedBy(wanted.heading, quarters) }, isOpenCell)
        if (start && fits(start)) return start
      }
    }
  }
  return undefined
}

/** Four starts of length 3, which follow each other round the board. The first two lie opposite. */
export function rivalStarts(board: Board): Start[] {
  const inset = Math.floor(Math.min(board.width, board.height) / 5)
  const [right, bottom] = [board.width - 1 - inset, board.height - 1 - inset]
  const tails: [number, number, Direction][] = [
    [inset, inset, 'right'],
    [right, bottom, 'left'],
    [right, inset, 'down'],
    [inset, bottom, 'up'],
  ]
  return tails.map(([x, y, heading]) => ({
    heading,
    cells: [2, 1, 0].map((along) => cellAt(board, x + along * OFFSET[heading].x, y + along * OFFSET[heading].y)),
  }))
}
