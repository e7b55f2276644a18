import type { BoardView } from '../../shared/play/board-view'
import type { Board } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import { areaAround, mix, TURN, type Point } from './brush'
import { figureOf } from './girth'
import { headsOf } from './head'
import { glideEndOf, progressOf, type Motion } from './motion'
import type { Pose } from './pose'
import type { Sprite } from './sprite'

const NIGHT = '#070b1c'
/** The light's edge is soft: each ring lies so many cells further out, and hides that much of what the ones before it left. */
const RINGS = [
  { beyond: 0, opacity: 0.3 },
  { beyond: 0.3, opacity: 0.45 },
  { beyond: 0.6, opacity: 1 },
]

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
    paint({ ctx }, now) {
      const progress = progressOf(motion, now)
      const heads = living.flatMap((pose) => headsOf(figureOf(pose, progress)))
      ctx.fillStyle = NIGHT
      for (const { beyond, opacity } of RINGS) {
        const radius = mix(former, light, progress) + beyond
        ctx.save()
        for (const { x, y } of heads.flatMap((head) => imagesOf(board, head, radius))) {
          ctx.beginPath()
          ctx.rect(0, 0, width, height)
          ctx.moveTo(x + radius, y)
          ctx.arc(x, y, radius, 0, TURN)
          ctx.clip('evenodd')
        }
        ctx.globalAlpha = opacity
        ctx.fillRect(0, 0, width, height)
        ctx.restore()
      }
    },
  }
  const reach = light + 2
  const glows = living
    .flatMap((pose) => [0, 1].flatMap((progress) => headsOf(figureOf(pose, progress))))
    .flatMap((head) => imagesOf(board, head, reach))
    .map((at): Sprite => ({ layer: 'night', area: areaAround(at, reach), movesUntil, paint() {} }))
  return [night, ...glows]
}
