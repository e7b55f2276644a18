// What twists and power-ups show on and round a snake, apart from its headwear.
import type { BoardView } from '../../shared/play/board-view'
import { DIRECTIONS, OFFSET, wayBetween } from '../../shared/rules/board'
import { MAGNET_REACH } from '../../shared/rules/items/power-up'
import type { TwistName } from '../../shared/rules/twists'
import { arc, areaAlong, areaAround, disc, line, paintAt, TURN, type Brush } from './brush'
import { circle, INK, outlined, paintDrawing, stroked, type Drawing } from './drawing'
import { progressOf, type Motion } from './motion'
import { endsOf, type Pose } from './pose'
import { pointsAt } from './spine'
import type { Sprite } from './sprite'

/** Shut eyes, on the end that will be the head after the next meal. */
export const SLEEPER: Drawing = [
  outlined(circle(0, 0, 7.5), '#fff6d8'),
  stroked('M1-5q2.5 2 0 4M1 1q2.5 2 0 4', INK, 1.4),
]
/** What a trail is tied to. */
export const PEG: Drawing = [outlined(circle(0, 0, 9), '#c9d1da'), outlined(circle(0, 0, 4), '#6f7a87')]
/** The point that twins turn about. */
export const PIVOT: Drawing = [stroked('M-7 0a7 7 0 0 1 12-5m0-4v4h-4M7 0a7 7 0 0 1-12 5m0 4v-4h4', '#6f8fa8', 1.7)]

const TAIL_SIGNS: Partial<Record<TwistName, Drawing>> = { reverse: SLEEPER, trail: PEG }

/** The magnet's reach, which is a diamond because it is counted in moves. */
function paintField(brush: Brush, isEnding: boolean): void {
  const reach = MAGNET_REACH + 0.5
  brush.ctx.setLineDash(isEnding ? [0.02, 0.5] : [0.3, 0.3])
  const corners = [0, 1, 2, 3, 4].map((corner) => OFFSET[DIRECTIONS[corner % 4]])
  line(
    brush,
    '#f0453a',
    0.1,
    corners.map(({ x, y }) => ({ x: reach * x, y: reach * y })),
  )
}

function paintBubble(brush: Brush): void {
  disc(brush, '#58b7ff40', 0, 0, 0.9)
  arc(brush, '#1d5fa8', 0.16, 0.9, 0, TURN)
  arc(brush, '#d7f0ff', 0.08, 0.9, 0, TURN)
}

export function snakeOverlaySprites(view: BoardView, pose: Pose, motion: Motion): Sprite[] {
  const { snake, spine } = pose
  const { glide } = motion
  const at = (end: 0 | 1, reach: number, paint: (brush: Brush, progress: number) => void): Sprite => ({
    layer: end ? 'numbers' : 'air',
    area: areaAlong(
      [0, 1].flatMap((progress) => pointsAt(spine, endsOf(pose, progress)[end])),
      reach,
    ),
    movesUntil: glide && glide.startedAt + glide.durationMs,
    paint(brush, now) {
      const progress = progressOf(motion, now)
      for (const point of pointsAt(spine, endsOf(pose, progress)[end]))
        paintAt(brush, point, () => paint(brush, progress))
    },
  })
  const magnetLeft = snake.magnetUntil - view.steps
  // A ring closes in on a resting head, to say where it is and when it goes.
  const restRadius = (progress: number) => 0.8 + 0.4 * Math.min(5, snake.rest + 1 - progress)
  const tailWay = wayBetween(view, snake.cells.at(-2) ?? NaN, snake.cells.at(-1))
  return [
    ...view.setup.twists.flatMap((twist) => {
      const sign = TAIL_SIGNS[twist]
      return sign ? [at(1, 0.6, (brush) => paintDrawing(brush, sign, tailWay))] : []
    }),
    ...(snake.alive && snake.hasShield ? [at(0, 1.1, paintBubble)] : []),
    ...(snake.alive && magnetLeft > 0
      ? [at(0, MAGNET_REACH + 0.7, (brush) => paintField(brush, magnetLeft < 10))]
      : []),
    ...(snake.alive && snake.rest > 0
      ? [
          at(0, restRadius(0) + 0.2, (brush, progress) =>
            arc(brush, brush.theme.ui.gold, 0.2, restRadius(progress), 0, TURN),
          ),
        ]
      : []),
  ]
}

export function pivotSprites({ snakes, width, height }: BoardView): Sprite[] {
  if (!snakes.some(({ isMirrored }) => isMirrored)) return []
  const centre = { x: width / 2, y: height / 2 }
  return [
    {
      layer: 'floor',
      key: 'pivot',
      area: areaAround(centre, 1),
      paint: (brush) => paintAt(brush, centre, () => paintDrawing(brush, PIVOT)),
    },
  ]
}
