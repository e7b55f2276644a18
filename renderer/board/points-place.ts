import { OFFSET, type Board, type Direction } from '../../shared/rules/board'
import { clamp, unitOf, type Point } from './brush'
import { OVERHANG } from './layout'

/** From a head's centre to the edge of its face or its hat, in cells. */
export const HEAD_REACH = 0.75

/** The way that a meal's points float, and the size of their text, in cells. */
export function pointsFlight(board: Board, head: Point, heading: Direction, text: string) {
  const size = 0.3 + 0.75 * unitOf(board)
  /** Half of the text's width and height, with its outline. */
  const reach = { x: size * (0.3 * text.length + 0.15), y: size / 2 }
  const highest = reach.y - OVERHANG
  const above = head.y - HEAD_REACH - reach.y
  const fits = (x: number) => x >= reach.x - OVERHANG && x <= board.width + OVERHANG - reach.x
  const beside = (side: number) => head.x + side * (HEAD_REACH + reach.x)
  const over = clamp(head.x, reach.x - OVERHANG, board.width + OVERHANG - reach.x)

  function start(): Point {
    if (above >= highest && heading !== 'up') return { x: over, y: above }
    // There is no room above, or the head is on its way there.
    const x = beside(-OFFSET[heading].x || (head.x < board.width / 2 ? 1 : -1))
    return fits(x)
      ? { x, y: Math.max(above, highest + size / 4) }
      : { x: over, y: head.y + HEAD_REACH + reach.y + size }
  }
  const from = start()
  return { size, reach, from, to: { x: from.x, y: Math.max(highest, from.y - 0.8 * size) } }
}
