import type { Pattern } from '../../shared/themes/theme'
import { box, TURN, type Brush, type Point } from './brush'
import { traceDisc } from './discs'
import { hollowAt, smoothStep, widthAt, type Figure } from './girth'
import { offsetFrom, sectionsOf, traceRibbon } from './ribbon'
import { skinOf } from './skins'
import { placeAt, type Strand } from './spine'

/** A mark that is about to be added to a path. `size` is the body's width there, or less where the mark fades out. */
interface Mark {
  figure: Figure
  strand: Strand
  along: number
  size: number
}

type Tracer = (brush: Brush, mark: Mark) => void

/** Within the unit circle, with `x` toward the tail. The outline curves past a `soft` corner, and goes through any other. */
type Corner = [x: number, y: number, soft?: 'soft']

const around = (corners: number, reachOf: (corner: number) => number): Corner[] =>
  Array.from({ length: corners }, (_, corner) => [
    -reachOf(corner) * Math.cos((corner * TURN) / corners),
    reachOf(corner) * Math.sin((corner * TURN) / corners),
  ])

/** A shape from its one half, which begins and ends on the spine. */
const mirrored = (half: Corner[]): Corner[] => [
  ...half,
  ...half
    .slice(0, -1)
    .toReversed()
    .map(([x, y, soft]): Corner => [x, -y, soft]),
]

function traceCorners(path: CanvasPath, corners: Corner[], pointOf: (corner: Corner) => [number, number]): void {
  path.moveTo(...pointOf(corners[0]))
  for (let index = 1; index < corners.length; index++) {
    if (corners[index][2]) path.quadraticCurveTo(...pointOf(corners[index]), ...pointOf(corners[++index]))
    else path.lineTo(...pointOf(corners[index]))
  }
}

/** A shape that turns with the body as a whole, since a bend would twist it past knowing. */
const rigid =
  (corners: Corner[]): Tracer =>
  ({ ctx }, { strand, along, size }) => {
    const place = placeAt(strand, along)
    traceCorners(ctx, corners, ([x, y]) => offsetFrom(place, x * size, y * size))
  }

/** A shape that bends with the body. */
const bending =
  (corners: Corner[]): Tracer =>
  ({ ctx }, { strand, along, size }) =>
    traceCorners(ctx, corners, ([x, y]) => offsetFrom(placeAt(strand, along + x * size), 0, y * size))

const TRACERS: Record<Pattern, Tracer> = {
  spots(brush, { strand, along, size }) {
    const { x, y } = placeAt(strand, along)
    traceDisc(brush, x, y, 0.42 * size)
  },
  // A band goes from outline to outline.
  bands: ({ ctx }, { figure, strand, along, size }) =>
    traceRibbon(ctx, sectionsOf(figure, strand, along - 0.45 * size, along + 0.45 * size), 0, [0, 0]),
  dashes: bending(
    mirrored([
      [-0.85, 0],
      [-0.85, 0.25, 'soft'],
      [-0.55, 0.25],
      [0, 0.25],
      [0.55, 0.25],
      [0.85, 0.25, 'soft'],
      [0.85, 0],
    ]),
  ),
  chevrons: bending(
    mirrored([
      [-0.6, 0],
      [-0.3, 0.35, 'soft'],
      [0.1, 0.68],
      [0.5, 0.85, 'soft'],
      [0.5, 0.45],
      [0, 0],
    ]),
  ),
  diamonds: rigid(around(4, (corner) => (corner % 2 ? 0.62 : 0.82))),
  stars: rigid(around(10, (corner) => (corner % 2 ? 0.34 : 0.72))),
  hearts: rigid(
    mirrored([
      [-0.28, 0],
      [-0.62, 0.12, 'soft'],
      [-0.54, 0.42],
      [-0.42, 0.72, 'soft'],
      [-0.05, 0.58],
      [0.25, 0.45, 'soft'],
      [0.62, 0],
    ]),
  ),
}

const PATTERN_OF_SEAT: Pattern[] = ['spots', 'dashes', 'bands', 'diamonds']
/** Each mark costs a shape, so on a very long snake they lie further apart. */
const MOST_MARKS = 500

/** Along the whole of a smooth snake. A mark grows out of the tail as the snake grows, and shrinks away over a hole. */
export function paintPattern(brush: Brush, figure: Figure): void {
  const { ctx, theme } = brush
  const { pose, head, tail } = figure
  const { pattern = PATTERN_OF_SEAT[pose.snake.seat], marking } = skinOf(theme, pose.snake)
  const spacing = Math.ceil(pose.snake.cells.length / MOST_MARKS)
  ctx.beginPath()
  for (const strand of pose.spine) {
    const first = Math.max(1, Math.ceil((strand.from - head) / spacing))
    for (let along = head + first * spacing; along < Math.min(tail, strand.to); along += spacing) {
      const shown = smoothStep(tail - along - (pose.tailEnd === 'head' ? 0.25 : 0)) * (1 - hollowAt(pose, along))
      const size = shown * widthAt(figure, strand, along, 0)
      if (size > 0.01) TRACERS[pattern](brush, { figure, strand, along, size })
    }
  }
  ctx.fillStyle = marking
  ctx.fill()
}

/** On a block, given its top left corner. The first player's are plain, as in the originals. */
export function paintBlockPattern(brush: Brush, seat: number, colour: string, { x, y }: Point): void {
  const bar = (left: number, top: number, width: number, height: number) =>
    box(brush, colour, x + left, y + top, width, height)
  if (seat === 1) bar(0.3, 0.3, 0.3, 0.3)
  if (seat === 2) bar(0.1, 0.35, 0.65, 0.15)
  if (seat === 2) bar(0.35, 0.1, 0.15, 0.65)
  if (seat === 3) for (const at of [0.12, 0.45]) bar(at, at, 0.25, 0.25)
}
