import type { SnakeView } from '../../shared/play/board-view'
import type { Pattern } from '../../shared/themes/theme'
import { box, TURN, type Brush, type Point } from './brush'
import { skinOf } from './skins'
import type { Piece } from './spine'

/** A polygon within the unit circle. `x` is toward the tail. */
type Shape = [x: number, y: number][]

const around = (corners: number, reachOf: (corner: number) => number): Shape =>
  Array.from({ length: corners }, (_, corner) => [
    -reachOf(corner) * Math.cos((corner * TURN) / corners),
    reachOf(corner) * Math.sin((corner * TURN) / corners),
  ])

/** A shape from its one half, mirrored in the spine. */
const mirrored = (half: Shape): Shape => [...half, ...half.toReversed().map(([x, y]): Shape[0] => [x, -y])]

const SHAPES: Record<Exclude<Pattern, 'spots'>, Shape> = {
  dashes: mirrored([
    [-0.85, 0.1],
    [-0.7, 0.24],
    [0.7, 0.24],
    [0.85, 0.1],
  ]),
  bands: mirrored([
    [-0.4, 0.92],
    [0, 1],
    [0.4, 0.92],
  ]),
  diamonds: around(4, () => 0.8),
  stars: around(10, (corner) => (corner % 2 ? 0.32 : 0.72)),
  chevrons: mirrored([
    [-0.55, 0],
    [0.1, 0.72],
    [0.55, 0.62],
    [0, 0],
  ]),
  hearts: mirrored([
    [-0.3, 0],
    [-0.58, 0.2],
    [-0.56, 0.5],
    [-0.25, 0.64],
    [0.1, 0.5],
    [0.62, 0],
  ]),
}

const SPOT_RADIUS = 0.4

const PATTERN_OF_SEAT: Pattern[] = ['spots', 'dashes', 'bands', 'diamonds']
/** Each mark costs a shape, so on a very long snake they lie further apart. */
const MOST_MARKS = 500

/** Along the whole of a smooth snake, whose head is at `head` on its spine. */
export function paintPattern(
  { ctx, theme }: Brush,
  snake: SnakeView,
  pieces: Piece[],
  head: number,
  radiusAt: (along: number) => number,
): void {
  const { pattern = PATTERN_OF_SEAT[snake.seat], marking } = skinOf(theme, snake)
  const tail = pieces[pieces.length - 1][1].along
  const spacing = Math.ceil((tail - head) / MOST_MARKS)
  ctx.beginPath()
  for (const [from, to] of pieces) {
    const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)]
    const first = Math.max(1, Math.ceil((from.along - head) / spacing - 1e-6))
    for (let along = head + first * spacing; along < to.along - 1e-6 && along < tail - 0.5; along += spacing) {
      const radius = radiusAt(along)
      const [x, y] = [from.x + dx * (along - from.along), from.y + dy * (along - from.along)]
      if (pattern === 'spots') {
        ctx.moveTo(x + SPOT_RADIUS * radius, y)
        ctx.arc(x, y, SPOT_RADIUS * radius, 0, TURN)
      } else {
        SHAPES[pattern].forEach(([u, v], corner) =>
          ctx[corner ? 'lineTo' : 'moveTo'](x + radius * (u * dx - v * dy), y + radius * (u * dy + v * dx)),
        )
      }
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
