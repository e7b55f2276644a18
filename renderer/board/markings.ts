import { box, disc, line, paintAt, type Brush, type Point } from './brush'
import { cutSpine, pointsAt, type Strand } from './spine'

/** What tells one player's snake from another's without colour. */
interface Marking {
  /** On a smooth snake, at a distance along its spine, where it has this girth. */
  onSpine(brush: Brush, colour: string, spine: Strand[], along: number, girth: number): void
  /** On a block, given its top left corner. */
  onBlock?(brush: Brush, colour: string, corner: Point): void
}

function diamond({ ctx }: Brush, colour: string, radius: number): void {
  ctx.fillStyle = colour
  ctx.beginPath()
  for (const [x, y] of [
    [radius, 0],
    [0, radius],
    [-radius, 0],
    [0, -radius],
  ])
    ctx.lineTo(x, y)
  ctx.fill()
}

/** Plain on blocks, as in the originals. */
const spots: Marking = {
  onSpine(brush, colour, spine, along, girth) {
    for (const { x, y } of pointsAt(spine, along)) disc(brush, colour, x, y, girth * 0.2)
  },
}

const stripe: Marking = {
  onSpine(brush, colour, spine, along, girth) {
    for (const strand of cutSpine(spine, along - 0.5, along + 0.5)) line(brush, colour, girth * 0.24, strand)
  },
  onBlock: (brush, colour, { x, y }) => box(brush, colour, x + 1 / 3, y + 1 / 3, 1 / 3 - brush.pixel),
}

const bands: Marking = {
  onSpine(brush, colour, spine, along, girth) {
    brush.ctx.lineCap = 'butt'
    for (const strand of cutSpine(spine, along - 0.13, along + 0.13)) line(brush, colour, girth, strand)
    brush.ctx.lineCap = 'round'
  },
  onBlock(brush, colour, { x, y }) {
    box(brush, colour, x + 0.15, y + 0.4, 0.65, 0.15)
    box(brush, colour, x + 0.4, y + 0.15, 0.15, 0.65)
  },
}

const diamonds: Marking = {
  onSpine(brush, colour, spine, along, girth) {
    for (const at of pointsAt(spine, along)) paintAt(brush, at, () => diamond(brush, colour, girth * 0.44))
  },
  onBlock: (brush, colour, { x, y }) =>
    paintAt(brush, { x: x + 0.48, y: y + 0.48 }, () => diamond(brush, colour, 0.36)),
}

/** By player. */
export const MARKINGS = [spots, stripe, bands, diamonds]
