// How wide a snake is, from its head to its tail. All widths are from the centre line to the outline, in cells.
import { clamp, mix } from './brush'
import { endsOf, type Pose } from './pose'
import { stretchIndexAt, type Strand } from './spine'

export const OUTLINE = 0.07
/** A head is rigid up to this far behind its centre, where it joins the spine: at rest, the edge of its cell. */
export const NAPE = 0.5

/** A neck widens from its `share` of the belly, at the nape, until `endsAt` behind the head's centre. */
const NECK = { share: 0.88, endsAt: 2.2 }
/** A snake fills out as it grows. */
const BELLY = { least: 0.295, most: 0.32, fullAt: 8 }
/** `overhang` is how far a tail goes past the centre of its cell, and `shortest` keeps one in sight behind a lone head. */
const TAIL = { overhang: 0.3, shortest: 0.9, width: 0.07, peggedWidth: 0.2, taper: { least: 0.6, most: 3.2 } }
/** On the inside of a bend there is room for only `inside` of the swelling. */
const LUMP = { swell: 0.175, reach: 1.1, inside: 0.15 }
/** A meal's lump has shrunk to nothing this far behind the head. */
export const DIGESTED_AT = 40
/** A body narrows over `reach` to `share` of its width as it goes down a portal or a burrow. */
const OPENING = { reach: 0.7, share: 0.5 }

/** 0 up to 0 and 1 from 1 on, with no corner at either. */
export function smoothStep(share: number): number {
  const clamped = clamp(share, 0, 1)
  return clamped * clamped * (3 - 2 * clamped)
}

/** A snake at one moment. All but `pose` are distances along its spine. */
export interface Figure {
  pose: Pose
  /** The centres of the head and of the tail's cell. */
  head: number
  tail: number
  /** Where the body ends: at its tip, or at the nape of a second head. */
  end: number
}

/** `setBack` moves the head toward the tail. */
export function figureOf(pose: Pose, progress: number, setBack = 0): Figure {
  const [front, tail] = endsOf(pose, progress)
  const head = front + setBack
  const tip = Math.max(tail + (pose.tailEnd === 'peg' ? 0 : TAIL.overhang), head + TAIL.shortest)
  return { pose, head, tail, end: pose.tailEnd === 'head' ? tail - NAPE : tip }
}

const taperOf = ({ head, end }: Figure): number => clamp(0.55 * (end - head - NAPE), TAIL.taper.least, TAIL.taper.most)

/** What is left of a thing's size at that distance, on its way down a portal or a burrow. */
export function shrinkAt({ openings }: Strand, along: number): number {
  let size = 1
  for (const at of openings) size *= mix(OPENING.share, 1, smoothStep(Math.abs(along - at) / OPENING.reach))
  return size
}

/** 1 on the inside of a bend, fading to 0 within a cell of it. A new bend counts by degrees, as the head goes through it. */
function insideAt({ head }: Figure, strand: Strand, along: number, side: number): number {
  const index = stretchIndexAt(strand, along)
  let outside = 1
  for (const { from, turn } of strand.stretches.slice(Math.max(0, index - 3), index + 4)) {
    if (turn !== side) continue
    const middle = from + 0.5
    outside *= 1 - smoothStep(1.5 - Math.abs(along - middle)) * smoothStep(middle - head)
  }
  return 1 - outside
}

/** How much swallowed meals swell the body there, from 0 to 1. A meal shrinks as it goes down. */
function swellAt({ pose, head, end }: Figure, along: number): number {
  let flat = 1
  for (const lump of pose.lumps) {
    const near = 1 - Math.abs(along - lump) / LUMP.reach
    if (near > 0) flat *= 1 - smoothStep(near) * smoothStep(1 - (lump - head) / DIGESTED_AT)
  }
  return flat === 1 ? 0 : (1 - flat) * smoothStep((along - head - NAPE) / 0.8) * smoothStep(end - along)
}

/** Only a meal makes a body's two sides differ. */
export const isSwollenAt = (figure: Figure, along: number): boolean => swellAt(figure, along) > 0

/** 1 in the middle of a laced body's hole, and 0 in the middle of a solid cell. */
export function hollowAt({ isHoleAt }: Pose, along: number): number {
  const cell = Math.floor(along)
  return isHoleAt ? mix(Number(isHoleAt(cell)), Number(isHoleAt(cell + 1)), smoothStep(along - cell)) : 0
}

/** The width with no meal in it. */
function leanWidthAt(figure: Figure, along: number): number {
  const { pose, head, tail, end } = figure
  const belly = mix(BELLY.least, BELLY.most, Math.min(1, (tail - head) / BELLY.fullAt))
  const fromHead = pose.tailEnd === 'head' ? Math.min(along - head, tail - along) : along - head
  let width = belly * mix(NECK.share, 1, smoothStep((fromHead - NAPE) / (NECK.endsAt - NAPE)))
  const tapered = 1 - (end - along) / taperOf(figure)
  if (tapered > 0 && pose.tailEnd !== 'head')
    width = mix(width, pose.tailEnd === 'peg' ? TAIL.peggedWidth : TAIL.width, tapered ** 2.5)
  if (pose.waist === 1) return width
  return width * mix(1, pose.waist, hollowAt(pose, along) * smoothStep((fromHead - NAPE) / 0.5))
}

/** The width on one `side`: 1 for the inside of a clockwise stretch, -1 for the other, and 0 for their mean. */
export function widthAt(figure: Figure, strand: Strand, along: number, side: number): number {
  const swell = swellAt(figure, along)
  const room = swell && side ? mix(1, LUMP.inside, insideAt(figure, strand, along, side)) : 1
  return (leanWidthAt(figure, along) + LUMP.swell * swell * room) * shrinkAt(strand, along)
}

/** The distances between which the width follows a simple curve, in no order. Some may lie outside `from` and `to`. */
export function knotsOf(figure: Figure, { openings }: Strand, from: number, to: number): number[] {
  const { pose, head, tail, end } = figure
  const knots = [head + NECK.endsAt]
  if (pose.tailEnd === 'head') knots.push((head + tail) / 2, tail - NECK.endsAt)
  else knots.push(end - taperOf(figure), end - taperOf(figure) / 2)
  for (const lump of pose.lumps) knots.push(lump - LUMP.reach, lump - 0.5, lump, lump + 0.5, lump + LUMP.reach)
  for (const at of openings) knots.push(at - OPENING.reach, at + OPENING.reach)
  if (pose.waist < 1) for (let cell = Math.ceil(from); cell < to; cell++) knots.push(cell)
  return knots
}
