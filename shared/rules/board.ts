/** Clockwise from up. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const
export type Direction = (typeof DIRECTIONS)[number]

/** `y * width + x`, with (0, 0) at the top left. */
export type Cell = number

export interface Board {
  width: number
  height: number
  /** Whether leaving one edge comes in at the opposite one. */
  wraps: boolean
}

export const OPPOSITE: Record<Direction, Direction> = { up: 'down', right: 'left', down: 'up', left: 'right' }

/** `quarters` is clockwise, from -4 on. */
export const turnedBy = (way: Direction, quarters: number): Direction =>
  DIRECTIONS[(DIRECTIONS.indexOf(way) + quarters + 4) % 4]

export const OFFSET: Record<Direction, { x: number; y: number }> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
}

export const cellAt = ({ width }: { width: number }, x: number, y: number): Cell => y * width + x
export const columnOf = ({ width }: { width: number }, cell: Cell): number => cell % width
export const rowOf = ({ width }: { width: number }, cell: Cell): number => Math.floor(cell / width)

/** The adjacent cell, or undefined beyond an edge that does not wrap. */
export function neighbour(board: Board, cell: Cell, direction: Direction): Cell | undefined {
  const { width, height } = board
  const offset = OFFSET[direction]
  const x = columnOf(board, cell) + offset.x
  const y = rowOf(board, cell) + offset.y
  if (x >= 0 && x < width && y >= 0 && y < height) return cellAt(board, x, y)
  return board.wraps ? cellAt(board, (x + width) % width, (y + height) % height) : undefined
}

/** The way from one cell to another that lies beside it on the screen. */
export function wayBetween({ width }: { width: number }, from: Cell, to: Cell | undefined): Direction | undefined {
  if (to === from + width) return 'down'
  if (to === from - width) return 'up'
  if (to === from + 1 && to % width > 0) return 'right'
  return to === from - 1 && from % width > 0 ? 'left' : undefined
}

/** The fewest moves between two cells on an empty board. */
export function distance(board: Board, a: Cell, b: Cell): number {
  const across = Math.abs(columnOf(board, a) - columnOf(board, b))
  const down = Math.abs(rowOf(board, a) - rowOf(board, b))
  return board.wraps ? Math.min(across, board.width - across) + Math.min(down, board.height - down) : across + down
}

/** The eight cells round one, clockwise from the one above it, so that even places are sides and odd ones corners. */
export function ringAround(board: Board, cell: Cell): (Cell | undefined)[] {
  // Not `flatMap`, which is several times slower: a step can ask this for hundreds of burrs.
  const ring: (Cell | undefined)[] = []
  DIRECTIONS.forEach((direction, index) => {
    const side = neighbour(board, cell, direction)
    ring.push(side, side === undefined ? undefined : neighbour(board, side, DIRECTIONS[(index + 1) % 4]))
  })
  return ring
}
