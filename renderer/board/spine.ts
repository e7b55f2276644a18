import { OFFSET, OPPOSITE, wayBetween, type Board, type Cell, type Direction } from '../../shared/rules/board'
import type { Snake } from '../../shared/rules/snake'
import { centreOf, mix, type Point } from './brush'

/** A point on a snake's centre line, `along` cells behind the cell that its head is entering. */
export interface Joint extends Point {
  along: number
}

/** A stretch of the centre line that is unbroken on screen, head end first. An edge or a portal starts a new one. */
export type Strand = Joint[]

/**
 * The centre line through `cells`, with a joint at each bend. Where it crosses an edge or a portal, both strands
 * run on for a cell, so the snake slides out on one side as it slides in on the other.
 */
export function traceSpine(
  board: Board,
  cells: readonly Cell[],
  { travelled, hops }: Pick<Snake, 'travelled' | 'hops'>,
): Strand[] {
  const strands: Strand[] = [[{ ...centreOf(board, cells[0]), along: 0 }]]
  const hopInto = new Map(hops.map(({ at, way }) => [travelled - at, way]))
  let lastDirection: Direction | undefined
  for (let along = 1; along < cells.length; along++) {
    const hopped = hopInto.get(along - 1)
    const direction = hopped ? OPPOSITE[hopped] : wayBetween(board, cells[along - 1], cells[along])!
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

/** A straight stretch of the centre line, head end first. */
export type Piece = [from: Joint, to: Joint]

function between(a: Joint, b: Joint, along: number): Joint {
  const share = (along - a.along) / (b.along - a.along)
  return { x: mix(a.x, b.x, share), y: mix(a.y, b.y, share), along }
}

/** The spine from the first of `stops` to the last, cut at each of them and at each bend. The stops are distances, in rising order. */
export function piecesOf(spine: readonly Strand[], stops: readonly number[]): Piece[] {
  const pieces: Piece[] = []
  let next = 0
  for (const strand of spine) {
    // A strand begins a cell before the last one ended.
    while (next > 0 && stops[next - 1] > strand[0].along) next--
    for (let index = 1; index < strand.length; index++) {
      const [a, b] = [strand[index - 1], strand[index]]
      const end = Math.min(b.along, stops[stops.length - 1])
      for (let from = Math.max(a.along, stops[0]); from < end; from = pieces[pieces.length - 1][1].along) {
        while (stops[next] <= from) next++
        pieces.push([between(a, b, from), between(a, b, Math.min(end, stops[next]))])
      }
    }
  }
  return pieces
}

/** Where the spine is at a distance from its start: one point, or two while that spot is crossing an edge. */
export function pointsAt(spine: readonly Strand[], along: number): Point[] {
  return spine.flatMap((strand) => {
    const index = strand.findIndex((joint) => joint.along >= along)
    if (index < 0 || strand[0].along > along) return []
    return index === 0 ? strand[0] : between(strand[index - 1], strand[index], along)
  })
}
