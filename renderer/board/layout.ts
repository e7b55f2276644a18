import { CANVAS_SIDE, CELLS_SIDE } from '../../shared/contract/page-size'

/** In device pixels. */
export const canvasSideAt = (pixelRatio: number): number => Math.round(CANVAS_SIDE * pixelRatio)

/** How far a thing may reach beyond the outermost cells and still be seen whole, in cells. */
export const OVERHANG = 0.4

/** Where a board's cells lie on a square canvas, in whole device pixels. */
export interface Layout {
  cell: number
  left: number
  top: number
  /** The width of the frame round the cells. */
  margin: number
}

interface Size {
  width: number
  height: number
}

function centred({ width, height }: Size, side: number, cell: number, margin: number): Layout {
  const [left, top] = [width, height].map((cells) => Math.floor((side - cell * cells) / 2))
  return { cell, left, top, margin: Math.min(margin, left, top) }
}

/** The cells inside a frame, as in play. */
export function fitBoard(board: Size, side: number): Layout {
  const longest = Math.max(board.width, board.height)
  const room = (side * CELLS_SIDE) / CANVAS_SIDE
  const cell = Math.floor(Math.min(room / longest, side / (longest + 2 * OVERHANG)))
  return centred(board, side, cell, Math.ceil(Math.max((side - room) / 2, OVERHANG * cell)))
}

/** The cells alone, as in a preview. */
export const fitCells = (board: Size, side: number): Layout =>
  centred(board, side, Math.floor(side / Math.max(board.width, board.height)), 0)
