// A snake that has won at the exit goes down it, head first.
import type { Board } from '../../shared/rules/board'
import { areaAround, centreOf, clamp, easeOut, line, oval, paintAt, TURN, type Brush } from './brush'
import { paintEyes, paintSnout } from './face'
import { BURROW } from './items/exit'
import { progressOf, timesOfFall, type Motion } from './motion'
import type { Pose } from './pose'
import { skinOf } from './skins'
import { paintThing, type Sprite } from './sprite'

/** The head takes this long to reach the burrow, whatever the game's speed. The body follows ever faster. */
const ENTRY_MS = 260
const BODY = { leastMs: 200, msPerCell: 60, mostMs: 600 }
/** Then its head pops out. */
const PEEP_MS = 160

const bodyMsOf = ({ snake }: Pose): number => Math.min(BODY.mostMs, BODY.leastMs + BODY.msPerCell * snake.cells.length)

/** When the tail is gone. Without a glide to show, that is long ago. A head that falls reaches the burrow as it lands. */
export function diveEndOf(pose: Pose, motion: Motion): number {
  const { fell, landsAt } = timesOfFall(motion, pose.snake.cells[0])
  return (fell > 0 ? landsAt : (motion.glide?.startedAt ?? -Infinity) + ENTRY_MS) + bodyMsOf(pose)
}

/** The progress to draw a snake at. For a diving one it goes on past 1, until all of it is down. */
export function snakeProgressOf(pose: Pose, motion: Motion, now: number): number {
  if (!pose.isDiving) return progressOf(motion, now)
  const bodyMs = bodyMsOf(pose)
  const sinceEntry = Math.min(bodyMs, now - diveEndOf(pose, motion) + bodyMs)
  const steady = sinceEntry / ENTRY_MS
  const toGain = pose.snake.cells.length - bodyMs / ENTRY_MS
  return 1 + steady + toGain * (Math.max(0, sinceEntry) / bodyMs) ** 2
}

/** The dark of the burrow, over what is going down it. */
function paintDepth({ ctx }: Brush, opacity: number): void {
  const dark = ctx.createRadialGradient(0, 0, 0, 0, 0, BURROW.radius)
  dark.addColorStop(0.62, BURROW.colour)
  dark.addColorStop(1, `${BURROW.colour}00`)
  ctx.globalAlpha = opacity
  ctx.fillStyle = dark
  ctx.beginPath()
  ctx.arc(0, 0, BURROW.radius, 0, TURN)
  ctx.fill()
  ctx.globalAlpha = 1
}

/** Hides the snake as it goes down, and then shows its face in the doorway, so that a still picture says where it went. */
export function diveSprite(board: Board, pose: Pose, motion: Motion): Sprite {
  const centre = centreOf(board, pose.snake.cells[0])
  const goneAt = diveEndOf(pose, motion)
  return {
    layer: 'air',
    area: areaAround(centre, 1),
    movesUntil: goneAt + PEEP_MS,
    paint(brush, now) {
      const { ctx, theme } = brush
      paintThing(brush, centre, 'ground', () => {
        const peep = easeOut(clamp((now - goneAt) / PEEP_MS, 0, 1))
        paintDepth(brush, clamp(3 * snakeProgressOf(pose, motion, now) - 2, 0, 1) - peep)
        if (peep === 0) return
        paintAt(brush, { x: 0, y: -0.42 * peep }, () => {
          const skin = skinOf(theme, pose.snake)
          const happy = { mood: 'happy', gaze: 0, isBlinking: false, tongue: 0 } as const
          ctx.scale(peep, peep)
          ctx.rotate(TURN / 4)
          for (const [colour, width] of [
            [skin.outline, 0.56],
            [skin.body, 0.44],
          ] as const)
            line(brush, colour, width, [
              { x: 0, y: 0 },
              { x: 0.62, y: 0 },
            ])
          oval(brush, skin.outline, 0.08, 0, 0.53, 0.52)
          oval(brush, skin.head, 0.08, 0, 0.47, 0.46)
          paintSnout(brush, skin, happy, TURN / 4)
          paintEyes(brush, skin, happy, TURN / 4)
        })
      })
    },
  }
}
