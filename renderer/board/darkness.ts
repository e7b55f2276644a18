import type { BoardView } from '../../shared/play/board-view'
import type { Board } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import { areaAround, mix, TURN, type Brush, type Point } from './brush'
import { figureOf } from './girth'
import { headsOf } from './head'
import { glideEndOf, progressOf, type Motion } from './motion'
import type { Pose } from './pose'
import type { Sprite } from './sprite'

const NIGHT = '#120e28'
/** The light's edge, from a warm glow to the night. Each colour lies so many cells `beyond` the light's radius. */
const EDGE = [
  { beyond: -1.3, colour: '#ffd27000' },
  { beyond: -0.6, colour: '#ffc85028' },
  { beyond: -0.1, colour: '#4a302880' },
  { beyond: 0.3, colour: '#181028d8' },
  { beyond: 0.6, colour: NIGHT },
]
const [INNERMOST, OUTERMOST] = [EDGE[0].beyond, EDGE.at(-1)!.beyond]

/** Keeps what is painted next to the points within `reach` that are nearer to `light` than to `other`. */
function clipToNearer({ ctx }: Brush, light: Point, other: Point, reach: number): void {
  const angle = Math.atan2(light.y - other.y, light.x - other.x)
  const apart = Math.hypot(light.x - other.x, light.y - other.y)
  ctx.beginPath()
  ctx.arc((light.x + other.x) / 2, (light.y + other.y) / 2, reach + apart, angle - TURN / 4, angle + TURN / 4)
  ctx.clip()
}

/** The edge of one of `lights`. Where two edges meet, the nearer light decides. */
function paintEdge(brush: Brush, light: Point, lights: Point[], radius: number): void {
  const { ctx, pixel } = brush
  const { x, y } = light
  const [inner, outer] = [Math.max(0, radius + INNERMOST), radius + OUTERMOST]
  const edge = ctx.createRadialGradient(x, y, inner, x, y, outer)
  for (const { beyond, colour } of EDGE) edge.addColorStop((beyond - INNERMOST) / (OUTERMOST - INNERMOST), colour)
  ctx.save()
  for (const other of lights) if (other !== light) clipToNearer(brush, light, other, 2 * outer)
  ctx.beginPath()
  // It runs on under the night, so that no seam shows.
  ctx.arc(x, y, outer + 2 * pixel, 0, TURN)
  ctx.arc(x, y, inner, TURN, 0, true)
  ctx.fillStyle = edge
  ctx.fill()
  ctx.restore()
}

/** A light beside an edge that wraps shines in at the opposite one too. */
function imagesOf({ width, height, wraps }: Board, { x, y }: Point, reach: number): Point[] {
  const shifts = (at: number, side: number) =>
    wraps ? [0, side, -side].filter((shift) => at + shift > -reach && at + shift < side + reach) : [0]
  return shifts(x, width).flatMap((across) => shifts(y, height).map((down) => ({ x: x + across, y: y + down })))
}

/** The night over all that is not lit. It lifts when the game is over. */
export function darknessSprites(view: BoardView, poses: Pose[], motion: Motion): Sprite[] {
  const board = boardOf(view.setup)
  const { light, width, height } = view
  if (light === undefined || view.outcome) return []
  // The light shrinks smoothly, but grows at once.
  const former = Math.max(light, motion.glide?.from.light ?? light)
  const living = poses.filter(({ snake }) => snake.alive)
  const movesUntil = glideEndOf(motion)
  const night: Sprite = {
    layer: 'night',
    // While the light keeps its size, only the parts round the heads are painted again.
    key: former === light ? `night ${light} ${living.length}` : undefined,
    area: { left: 0, top: 0, right: width, bottom: height },
    movesUntil: former === light ? undefined : movesUntil,
    paint(brush, now) {
      const { ctx } = brush
      const progress = progressOf(motion, now)
      const heads = living.flatMap((pose) => headsOf(figureOf(pose, progress)))
      const radius = mix(former, light, progress)
      const outer = radius + OUTERMOST
      const lights = heads.flatMap((head) => imagesOf(board, head, outer))
      ctx.save()
      ctx.beginPath()
      ctx.rect(0, 0, width, height)
      ctx.clip()
      for (const at of lights) paintEdge(brush, at, lights, radius)
      for (const { x, y } of lights) {
        ctx.beginPath()
        ctx.rect(0, 0, width, height)
        ctx.moveTo(x + outer, y)
        ctx.arc(x, y, outer, 0, TURN)
        ctx.clip('evenodd')
      }
      ctx.fillStyle = NIGHT
      ctx.fillRect(0, 0, width, height)
      ctx.restore()
    },
  }
  const reach = light + 2
  const glows = living
    .flatMap((pose) => [0, 1].flatMap((progress) => headsOf(figureOf(pose, progress))))
    .flatMap((head) => imagesOf(board, head, reach))
    .map((at): Sprite => ({ layer: 'night', area: areaAround(at, reach), movesUntil, paint() {} }))
  return [night, ...glows]
}
