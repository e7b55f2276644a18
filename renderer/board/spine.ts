import { OFFSET, OPPOSITE, type Board, type Cell, type Direction } from '../../shared/rules/board'
import type { Hop } from '../../shared/rules/snake'
import { centreOf, type Point } from './brush'

/** A point on a snake's centre line, `along` cells behind the cell that its head is entering. */
export interface Joint extends Point {
  along: number
}

/** A stretch of the centre line that is unbroken on screen, head end first. An edge or a portal starts a new one. */
export type Strand = Joint[]

function wayBetween(cell: Cell, adjacent: Cell): Direction {
  if (Math.abs(adjacent - cell) === 1) return adjacent > cell ? 'right' : 'left'
  return adjacent > cell ? 'down' : 'up'
}

/**
 * The centre line through `cells`, with a joint at each bend. Where it crosses an edge or a portal, both strands
 * run on for a cell, so the snake slides out on one side as it slides in on the other.
 */
export function traceSpine(board: Board, cells: readonly Cell[], hops: readonly Hop[]): Strand[] {
  const strands: Strand[] = [[{ ...centreOf(board, cells[0]), along: 0 }]]
  const hopInto = new Map(hops.map(({ cell, way }) => [cell, way]))
  let lastDirection: Direction | undefined
  for (let along = 1; along < cells.length; along++) {
    const hopped = hopInto.get(cells[along - 1])
    const direction = hopped ? OPPOSITE[hopped] : wayBetween(cells[along - 1], cells[along])
    const strand = strands[strands.length - 1]
    const from = strand[strand.length - 1]
    const offset = OFFSET[direction]
    const onward = { x: from.x + offset.x, y: from.y + offset.y, along }
    if (direction === lastDirection) strand.pop()
    strand.push(onward)
    const { x, y } = centreOf(board, cells[along])
    if (x !== onward.x || y !== onward.y)
      strands.push([
        { x: x - offset.x, y: y - offset.y, along: along - 1 },
        { x, y, along },
      ])
    lastDirection = direction
  }
  return strands
}

function jointAt(strand: Strand, along: number): Joint {
  const index = strand.findIndex((joint) => joint.along >= along)
  const after = strand[index]
  if (after.along === along) return after
  const before = strand[index - 1]
  const share = (along - before.along) / (after.along - before.along)
  return { x: before.x + (after.x - before.x) * share, y: before.y + (after.y - before.y) * share, along }
}

/** The part of a spine between two distances from its start. */
export function cutSpine(spine: readonly Strand[], from: number, to: number): Strand[] {
  return spine.flatMap((strand) => {
    const start = Math.max(from, strand[0].along)
    const end = Math.min(to, strand[strand.length - 1].along)
    if (start > end) return []
    const between = strand.filter(({ along }) => along > start && along < end)
    return [[jointAt(strand, start), ...between, jointAt(strand, end)]]
  })
}

/** Where the spine is at a distance from its start: one point, or two while that spot is crossing an edge. */
export const pointsAt = (spine: readonly Strand[], along: number): Point[] =>
  cutSpine(spine, along, along).map(([point]) => point)
