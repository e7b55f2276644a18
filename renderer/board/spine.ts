import { OFFSET, OPPOSITE, wayBetween, type Board, type Cell, type Direction } from '../../shared/rules/board'
import type { Snake } from '../../shared/rules/snake'
import { centreOf, TURN, type Point } from './brush'

/** A point on a snake's centre line, and the unit vector there that points toward the tail. */
export interface SpinePoint extends Point {
  dx: number
  dy: number
}

/**
 * A straight run, or the quarter circle by which the centre line crosses a cell that it bends in. Either way a cell counts as 1 in
 * a distance `along` the line, which is measured from the centre of the cell that the head is entering.
 */
export interface Stretch extends SpinePoint {
  /** The distance at which it begins. It ends where the next one begins. */
  from: number
  /** Going toward the tail: 1 for clockwise, -1 for anticlockwise, 0 for straight on. */
  turn: number
}

/** A part of the centre line that is unbroken on screen. An edge or a portal starts a new one. */
export interface Strand {
  from: number
  to: number
  /** Head end first. The first and the last are straight, and run on without end. */
  stretches: Stretch[]
  /** The distances, of `from` and `to`, at which it goes down a portal or a burrow. */
  openings: number[]
}

export const BEND_RADIUS = 0.5
/** The angle of a whole bend. */
export const QUARTER = TURN / 4

type Track = Pick<Snake, 'travelled' | 'hops'>

/** Gives the way from the cell at an index to the next one toward the tail. */
export function waysBack(
  board: Board,
  cells: readonly Cell[],
  { travelled, hops }: Track,
): (index: number) => Direction {
  const hopInto = new Map(hops.map(({ at, way }) => [travelled - at, OPPOSITE[way]]))
  return (index) => hopInto.get(index) ?? wayBetween(board, cells[index], cells[index + 1])!
}

const shifted = ({ x, y }: Point, way: Point, by: number): Point => ({ x: x + by * way.x, y: y + by * way.y })

const stretchFrom = ({ x, y }: Point, way: Point, from: number, turn = 0): Stretch => ({
  x,
  y,
  dx: way.x,
  dy: way.y,
  from,
  turn,
})

/**
 * The centre line through `cells`, and on from the last by the ways `beyond`. Where it crosses an edge or a portal, both strands
 * run on for a cell, so the snake slides out on one side as it slides in on the other.
 */
export function traceSpine(
  board: Board,
  cells: readonly Cell[],
  track: Track,
  beyond: readonly Direction[] = [],
): Strand[] {
  const links = cells.length - 1
  const wayBack = waysBack(board, cells, track)
  const wayAt = (index: number) => OFFSET[index < links || index === 0 ? wayBack(index) : beyond[index - links]]
  const isOnBoard = ({ x, y }: Point) => x > 0 && x < board.width && y > 0 && y < board.height
  let centre = centreOf(board, cells[0])
  let way = wayAt(0)
  let strand: Strand = { from: -Infinity, to: Infinity, stretches: [stretchFrom(centre, way, 0)], openings: [] }
  const spine = [strand]
  for (let along = 1; along <= links || along < links + beyond.length; along++) {
    const onward = shifted(centre, way, 1)
    centre = along <= links ? centreOf(board, cells[along]) : onward
    if (centre.x !== onward.x || centre.y !== onward.y) {
      strand.to = along
      if (isOnBoard(onward)) strand.openings.push(along)
      const [start, from] = [shifted(centre, way, -1), along - 1]
      const openings = isOnBoard(start) ? [from] : []
      spine.push((strand = { from, to: Infinity, stretches: [stretchFrom(start, way, from)], openings }))
    }
    const next = along < links + beyond.length ? wayAt(along) : way
    const turn = way.x * next.y - way.y * next.x
    if (turn === 0) continue
    const { stretches } = strand
    if (stretches[stretches.length - 1].from === along - 0.5) stretches.pop()
    stretches.push(
      stretchFrom(shifted(centre, way, -0.5), way, along - 0.5, turn),
      stretchFrom(shifted(centre, next, 0.5), next, along + 0.5),
    )
    way = next
  }
  return spine
}

/** The index of the stretch that holds a distance. */
export function stretchIndexAt({ stretches }: Strand, along: number): number {
  let [low, high] = [0, stretches.length - 1]
  while (low < high) {
    const middle = (low + high + 1) >> 1
    if (stretches[middle].from <= along) low = middle
    else high = middle - 1
  }
  return low
}

export const stretchAt = (strand: Strand, along: number): Stretch => strand.stretches[stretchIndexAt(strand, along)]

export function placeOn({ x, y, dx, dy, from, turn }: Stretch, along: number): SpinePoint {
  const gone = along - from
  if (turn === 0 || gone === 0) return { x: x + gone * dx, y: y + gone * dy, dx, dy }
  const cos = Math.cos(gone * QUARTER)
  const sin = Math.sin(gone * QUARTER)
  const ahead = BEND_RADIUS * sin
  const aside = BEND_RADIUS * (1 - cos) * turn
  return {
    x: x + ahead * dx - aside * dy,
    y: y + ahead * dy + aside * dx,
    dx: cos * dx - turn * sin * dy,
    dy: cos * dy + turn * sin * dx,
  }
}

export const placeAt = (strand: Strand, along: number): SpinePoint => placeOn(stretchAt(strand, along), along)

/** The strands that hold a distance: one, or two while that spot is crossing an edge or a portal. */
export const strandsAt = (spine: readonly Strand[], along: number): Strand[] =>
  spine.filter(({ from, to }) => from <= along && along <= to)

export const pointsAt = (spine: readonly Strand[], along: number): SpinePoint[] =>
  strandsAt(spine, along).map((strand) => placeAt(strand, along))

/** Points whose bounding box holds the centre line between two distances. */
export const extremesOf = (spine: readonly Strand[], from: number, to: number): Point[] =>
  spine.flatMap((strand) => {
    const [first, last] = [Math.max(from, strand.from), Math.min(to, strand.to)]
    if (first > last) return []
    const between = strand.stretches.slice(stretchIndexAt(strand, first) + 1, stretchIndexAt(strand, last) + 1)
    return [placeAt(strand, first), ...between, placeAt(strand, last)]
  })
