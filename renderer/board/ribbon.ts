// A snake's outline. Its sides are cubic curves between cross-sections, which lie only where the spine or the width changes course.
import { isSwollenAt, knotsOf, widthAt, type Figure } from './girth'
import { BEND_RADIUS, placeOn, QUARTER, stretchIndexAt, type SpinePoint, type Strand, type Stretch } from './spine'

/** One side of a cross-section: its width, and how fast that grows toward the tail. */
interface Side {
  width: number
  slope: number
}

export interface Section extends SpinePoint {
  along: number
  /** The stretch that leads on to the next section. */
  stretch: Stretch
  /** As seen going toward the tail. */
  right: Side
  left: Side
}

/** The distance over which a slope is measured. Sections that are closer than this count as one. */
const NEAR = 1e-3

function sideAt(figure: Figure, strand: Strand, along: number, side: number): Side {
  const before = widthAt(figure, strand, along - NEAR, side)
  const after = widthAt(figure, strand, along + NEAR, side)
  return { width: (before + after) / 2, slope: (after - before) / (2 * NEAR) }
}

/** The cross-sections of a strand between two distances, with one at each of `cuts`. None if the strand lies outside them. */
export function sectionsOf(
  figure: Figure,
  strand: Strand,
  from: number,
  to: number,
  cuts: readonly number[] = [],
): Section[] {
  const [first, last] = [Math.max(from, strand.from), Math.min(to, strand.to)]
  if (last - first < NEAR) return []
  const knots = knotsOf(figure, strand, first, last)
    .concat(cuts)
    .filter((at) => at > first && at < last)
    .sort((a, b) => a - b)
  const { stretches } = strand
  const sections: Section[] = []
  let [index, knot] = [stretchIndexAt(strand, first), 0]
  const nextStretch = () => (index + 1 < stretches.length ? stretches[index + 1].from : Infinity)
  for (let along = first; ; along = Math.min(last, nextStretch(), knots.at(knot) ?? last)) {
    if (along > last - NEAR) along = last
    while (nextStretch() < along + NEAR) index++
    while (knots[knot] < along + NEAR) knot++
    const stretch = stretches[index]
    const { x, y, dx, dy } = placeOn(stretch, along)
    const right = sideAt(figure, strand, along, 1)
    const left = isSwollenAt(figure, along) ? sideAt(figure, strand, along, -1) : right
    sections.push({ x, y, dx, dy, along, stretch, right, left })
    if (along === last) return sections
  }
}

/** The width with a `margin` that is measured square to the side, so that an outline keeps its thickness on a slope. */
const widened = ({ width, slope }: Side, margin: number): number => width + margin * Math.sqrt(1 + slope * slope)

/** One side from section `a` to its neighbour `b`: the right side toward the tail, or the left side back. */
function traceSide(path: CanvasPath, a: Section, b: Section, side: number, margin: number): void {
  const sideA = side > 0 ? a.right : a.left
  const sideB = side > 0 ? b.right : b.left
  const outA = side * widened(sideA, margin)
  const outB = side * widened(sideB, margin)
  const x = b.x - outB * b.dy
  const y = b.y + outB * b.dx
  const { turn } = (side > 0 ? a : b).stretch
  if (turn === 0 && sideA.slope === 0 && sideB.slope === 0 && outA === outB) return path.lineTo(x, y)
  const third = (b.along - a.along) / 3
  // The handles of a cubic that follows a circle are 4/3 tan(angle / 4) of its radius long.
  const bend = (4 / 3) * Math.tan((3 * third * QUARTER) / 4)
  const aheadA = turn ? bend * (BEND_RADIUS - turn * outA) : third
  const aheadB = turn ? bend * (BEND_RADIUS - turn * outB) : third
  const asideA = outA + side * sideA.slope * third
  const asideB = outB - side * sideB.slope * third
  path.bezierCurveTo(
    a.x + aheadA * a.dx - asideA * a.dy,
    a.y + aheadA * a.dy + asideA * a.dx,
    b.x - aheadB * b.dx - asideB * b.dy,
    b.y - aheadB * b.dy + asideB * b.dx,
    x,
    y,
  )
}

/** A point so far `ahead` of a place, toward the tail, and so far to its right. */
export const offsetFrom = ({ x, y, dx, dy }: SpinePoint, ahead: number, aside: number): [x: number, y: number] => [
  x + ahead * dx - aside * dy,
  y + ahead * dy + aside * dx,
]

/** Across an end, from the `side` that has just been traced. It bulges by `roundness` times its width. */
function traceEnd(path: CanvasPath, at: Section, side: number, margin: number, roundness: number): void {
  const [from, to] = side > 0 ? [at.right, at.left] : [at.left, at.right]
  const [outFrom, outTo] = [side * widened(from, margin), -side * widened(to, margin)]
  if (roundness === 0) return path.lineTo(...offsetFrom(at, 0, outTo))
  const handle = ((4 / 3) * roundness * (from.width + margin)) / Math.hypot(1, from.slope)
  path.bezierCurveTo(
    ...offsetFrom(at, side * handle, outFrom + from.slope * handle),
    ...offsetFrom(at, side * handle, outTo - to.slope * handle),
    ...offsetFrom(at, 0, outTo),
  )
}

/** How round a ribbon's ends are, from 0 for cut square to 1 for a half circle. */
type Ends = readonly [front: number, back: number]

/** A length of a body that is one shape. */
export interface Part {
  sections: readonly Section[]
  ends: Ends
}

/** Adds the closed shape through `sections` to a path, anticlockwise, and wider all round by `margin`. */
export function traceRibbon(path: CanvasPath, sections: readonly Section[], margin: number, [front, back]: Ends): void {
  const last = sections.length - 1
  if (last < 1) return
  path.moveTo(...offsetFrom(sections[0], 0, widened(sections[0].right, margin)))
  for (let index = 0; index < last; index++) traceSide(path, sections[index], sections[index + 1], 1, margin)
  traceEnd(path, sections[last], 1, margin, back)
  for (let index = last; index > 0; index--) traceSide(path, sections[index], sections[index - 1], -1, margin)
  traceEnd(path, sections[0], -1, margin, front)
}
