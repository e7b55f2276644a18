// Where a snake's head is, and its shape without a face.
import { TURN, type Brush, type Point } from './brush'
import { NAPE, OUTLINE, shrinkAt, type Figure } from './girth'
import { sectionsOf, traceRibbon, type Section } from './ribbon'
import { placeOn, QUARTER, strandsAt, stretchAt, type Strand } from './spine'

/** From the centre, at a size of 1, in cells. */
const HEAD_WIDTH = 0.42
const SNOUT = 0.5
const BACK = 0.3
/** How far past the nape a head's colour lies over the body's, in cells. */
const OVERLAP = 0.1
/** How far a head looks into a bend, ahead of its neck, in radians. This keeps it from swinging wide of its cells. */
const LEAD = 0.3
/** A second head is smaller, so that the two ends of a snake differ. */
const SECOND_SIZE = 0.86

export interface Head extends Point {
  strand: Strand
  /** The distance of its centre along the spine. */
  along: number
  /** 1 if its neck lies toward the tail, and -1 for the second head of a snake that reverses. */
  neckward: number
  /** The angle from its nape to its centre. */
  axis: number
  /** The angle at which its snout points. */
  angle: number
  size: number
  /** The share of its length that a crash has pressed out of it. */
  squash?: number
}

/**
 * A head is carried ahead of its nape, which runs on the spine. At rest the nape is on the edge of the head's cell, so no
 * turn that the snake may yet take in that cell can move what has been drawn.
 */
function headOn({ pose }: Figure, strand: Strand, along: number, neckward: number): Head {
  const napeAt = along + neckward * NAPE
  const stretch = stretchAt(strand, napeAt)
  const nape = placeOn(stretch, napeAt)
  const lead = -neckward * stretch.turn * LEAD * Math.sin(2 * QUARTER * (napeAt - stretch.from))
  const axis = Math.atan2(-neckward * nape.dy, -neckward * nape.dx) + lead
  const [x, y] = [nape.x + NAPE * Math.cos(axis), nape.y + NAPE * Math.sin(axis)]
  const size = pose.headSize * (neckward > 0 ? 1 : SECOND_SIZE) * shrinkAt(strand, along)
  return { x, y, strand, along, neckward, axis, angle: axis, size }
}

/** The head: twice while it crosses an edge or a portal, and not at all once it is down a burrow. */
export const headsOf = (figure: Figure): Head[] =>
  strandsAt(figure.pose.spine, figure.head).map((strand) => headOn(figure, strand, figure.head, 1))

/** The same for the second head, if the snake has one. */
export const secondHeadsOf = (figure: Figure): Head[] =>
  figure.pose.tailEnd === 'head'
    ? strandsAt(figure.pose.spine, figure.tail).map((strand) => headOn(figure, strand, figure.tail, -1))
    : []

/** The sections from a head's centre to `overlap` past its nape, in the order of the spine. */
function neckOf(figure: Figure, head: Head, overlap: number): Section[] {
  const { x, y, strand, along, neckward, axis, size } = head
  const [near, far] = [along + neckward * NAPE, along + neckward * (NAPE + overlap)]
  const sections = sectionsOf(figure, strand, Math.min(near, far), Math.max(near, far))
  if (sections.length === 0) return []
  const side = { width: HEAD_WIDTH * size, slope: 0 }
  const [dx, dy] = [-neckward * Math.cos(axis), -neckward * Math.sin(axis)]
  const stretch = { x, y, dx, dy, from: along, turn: 0 }
  const centre = { x, y, dx, dy, along, stretch, right: side, left: side }
  return neckward > 0 ? [centre, ...sections] : [...sections.with(-1, { ...sections.at(-1)!, stretch }), centre]
}

/** Adds a head to a path, anticlockwise like a ribbon, and wider all round by `margin`. */
export function traceHead(path: CanvasPath, figure: Figure, head: Head, margin: number): void {
  const { x, y, angle, size, squash = 0 } = head
  const width = HEAD_WIDTH * size * (1 + squash) + margin
  // The outline stops before the colour does, so that no line crosses the neck.
  const neck = neckOf(figure, head, margin ? 0.01 : OVERLAP)
  // Its end in the head is round, since a snout that is turned aside does not cover that.
  const [inner, outer] = [0.85, margin ? 0 : 0.3]
  traceRibbon(path, neck, margin, head.neckward > 0 ? [inner, outer] : [outer, inner])
  path.moveTo(x - width * Math.sin(angle), y + width * Math.cos(angle))
  path.ellipse(x, y, SNOUT * size * (1 - squash) + margin, width, angle, QUARTER, -QUARTER, true)
  path.ellipse(x, y, BACK * size + margin, width, angle, -QUARTER, QUARTER - TURN, true)
}

/** A head of one colour, which blends into that of its neck. */
export function paintHead(
  { ctx }: Brush,
  figure: Figure,
  head: Head,
  colours: Record<'outline' | 'head' | 'body', string>,
): void {
  ctx.beginPath()
  traceHead(ctx, figure, head, OUTLINE)
  ctx.fillStyle = colours.outline
  ctx.fill()
  ctx.beginPath()
  traceHead(ctx, figure, head, 0)
  ctx.fillStyle = colours.head
  if (colours.head !== colours.body) {
    const { x, y, axis } = head
    const blended = ctx.createLinearGradient(x, y, x - NAPE * Math.cos(axis), y - NAPE * Math.sin(axis))
    blended.addColorStop(0, colours.head)
    blended.addColorStop(0.7, colours.body)
    ctx.fillStyle = blended
  }
  ctx.fill()
}
