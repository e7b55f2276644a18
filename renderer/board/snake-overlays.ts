// What twists and power-ups show on and round a snake, apart from its headwear.
import type { BoardView } from '../../shared/play/board-view'
import { DIRECTIONS, OFFSET, wayBetween } from '../../shared/rules/board'
import { isStunned } from '../../shared/rules/bosses/boss'
import { MAGNET_REACH } from '../../shared/rules/items/power-up'
import type { Theme } from '../../shared/themes/theme'
import { arc, areaAlong, areaAround, disc, line, paintAt, TURN, type Brush, type Point } from './brush'
import { cased, circle, INK, outlined, paintDrawing, stroked, type Drawing } from './drawing'
import { figureOf } from './girth'
import { headsOf } from './head'
import { glideEndOf, progressOf, type Motion } from './motion'
import { endsOf, type Pose } from './pose'
import { pointsAt } from './spine'
import type { Sprite } from './sprite'

/** Shut eyes, on the block that will be the head after the next meal. A smooth snake has a whole second head instead. */
const SHUT_EYES: Drawing = cased('M-1-7q4 2.5 0 5M-1 2q4 2.5 0 5', '#ffffff', 1.6)
/** That second head, for a picture on the page. It is open at the neck. */
export const SLEEPER: Drawing = [
  outlined('M-9-6.4C-6-6.4-4.5-9 0-9 6-9 10.6-5.2 10.6 0S6 9 0 9C-4.5 9-6 6.4-9 6.4', '#14a079'),
  outlined(circle(0, -4.9, 4.5) + circle(0, 4.9, 4.5), '#8fd6bf'),
  stroked('M-.5-7.3q3.4 2.4 0 4.8M-.5 2.5q3.4 2.4 0 4.8', INK, 1.4),
]
/** The stake that a trail is tied to, seen from above. */
export const PEG: Drawing = [
  outlined(circle(0, 0, 8), '#f3e2b3'),
  stroked(
    'M0-8l1.5 3M5.7-5.7L4.6-2.5M8 0L5 1.5M5.7 5.7L2.5 4.6M0 8l-1.5-3M-5.7 5.7l1.1-3.2M-8 0l3-1.5M-5.7-5.7l3.2 1.1',
    '#a8865a',
    0.9,
  ),
  outlined(circle(0, 0, 5), '#c98a4b'),
  stroked(circle(0, 0, 2.2), '#8a5526', 0.9),
]
/** The point that twins turn about. */
export const PIVOT: Drawing = [stroked('M-7 0a7 7 0 0 1 12-5m0-4v4h-4M7 0a7 7 0 0 1-12 5m0 4v-4h4', '#6f8fa8', 1.7)]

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

export function snakeOverlaySprites(view: BoardView, theme: Theme, pose: Pose, motion: Motion): Sprite[] {
  const { snake, spine, tailEnd } = pose
  const isSmooth = theme.pieces === 'smooth'
  if (isSmooth && pose.isDiving) return []
  const placesOf = (end: 'head' | 'tail', progress: number): Point[] =>
    end === 'head' ? headsOf(figureOf(pose, progress)) : pointsAt(spine, endsOf(pose, progress)[1])
  const at = (end: 'head' | 'tail', reach: number, paint: (brush: Brush, progress: number) => void): Sprite => ({
    layer: end === 'head' ? 'air' : 'numbers',
    area: areaAlong(
      [0, 0.5, 1].flatMap((progress) => placesOf(end, progress)),
      reach,
    ),
    movesUntil: glideEndOf(motion),
    paint(brush, now) {
      const progress = progressOf(motion, now)
      for (const point of placesOf(end, progress)) paintAt(brush, point, () => paint(brush, progress))
    },
  })
  const magnetLeft = snake.magnetUntil - view.steps
  // A ring closes in on a resting head, to say where it is and when it goes.
  const restRadius = (progress: number) => 0.8 + 0.4 * Math.min(5, snake.rest + 1 - progress)
  const tailSign = tailEnd === 'peg' ? PEG : tailEnd === 'head' && !isSmooth ? SHUT_EYES : undefined
  const tailWay = wayBetween(view, snake.cells.at(-2) ?? NaN, snake.cells.at(-1))
  return [
    ...(tailSign ? [at('tail', 0.6, (brush) => paintDrawing(brush, tailSign, tailWay))] : []),
    ...(snake.alive && snake.hasShield ? [at('head', 1.1, paintBubble)] : []),
    ...(snake.alive && magnetLeft > 0
      ? [at('head', MAGNET_REACH + 0.7, (brush) => paintField(brush, magnetLeft < 10))]
      : []),
    ...(snake.alive && snake.rest > 0 && !isStunned(view.fight)
      ? [
          at('head', restRadius(0) + 0.2, (brush, progress) =>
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
