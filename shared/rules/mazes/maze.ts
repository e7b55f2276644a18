import { DIRECTIONS, neighbour, OPPOSITE, type Cell } from '../board'
import type { Start } from '../snake'

/**
 * A maze in text, a row a string: `#` is a wall and `.` is open. A digit from 1 to 4 is that player's head,
 * and the two `o` in a straight line from it are the body.
 */
export type MazeRows = string[]

export const MEDALS = ['bronze', 'silver', 'gold'] as const
export type Medal = (typeof MEDALS)[number]

export interface Maze {
  rows: MazeRows
  /** The length that earns each medal. */
  medals: Record<Medal, number>
}

export const defineMaze = (medals: Maze['medals'], text: string): Maze => ({
  medals,
  rows: text.trim().split(/\s+/),
})

export const sizeOf = (rows: MazeRows) => ({ width: rows[0].length, height: rows.length })

export function wallsOf(rows: MazeRows): Cell[] {
  return [...rows.join('')].flatMap((mark, cell) => (mark === '#' ? [cell] : []))
}

/** In the players' order, up to the first that is missing. */
export function startsOf(rows: MazeRows): Start[] {
  const board = { ...sizeOf(rows), wraps: false }
  const marks = rows.join('')
  const starts: Start[] = []
  for (const digit of '1234') {
    const head = marks.indexOf(digit)
    const start = DIRECTIONS.flatMap((backwards) => {
      const neck = head < 0 ? undefined : neighbour(board, head, backwards)
      const tail = neck === undefined ? undefined : neighbour(board, neck, backwards)
      const isBody = neck !== undefined && tail !== undefined && marks[neck] + marks[tail] === 'oo'
      return isBody ? [{ cells: [head, neck, tail], heading: OPPOSITE[backwards] }] : []
    }).at(0)
    if (!start || starts.some(({ cells }) => cells.some((cell) => start.cells.includes(cell)))) break
    starts.push(start)
  }
  return starts
}
