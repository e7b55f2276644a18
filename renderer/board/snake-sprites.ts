import type { BoardView } from '../../shared/play/board-view'
import { OFFSET } from '../../shared/rules/board'
import { isPuzzle } from '../../shared/rules/game'
import { areaAlong, clamp, disc, easeOut, paintAt, TURN, type Point } from './brush'
import { angleOf, paintHead, type Expression } from './face'
import { paintHeadwear } from './headwear'
import { IDLE_MS, progressOf, type Motion } from './motion'
import { endsOf, type Pose } from './pose'
import { skinOf } from './skins'
import { paintBeads, paintBody } from './snake-body'
import { piecesOf, pointsAt } from './spine'
import type { Sprite } from './sprite'

const BLINK = { everyMs: 3300, forMs: 130 }
const FLICK = { everyMs: 2300, forMs: 380 }
const RECOIL_MS = 450
/** How far a crashed snake's head ends up from what it hit, in cells. */
const RECOIL = 0.22

/** A crashed head runs on into what it hit and bounces back. Negative is forward. */
function recoilOf({ snake }: Pose, { crashedAt = -Infinity }: Motion, now: number): number {
  if (snake.alive) return 0
  const share = Math.min(1, (now - crashedAt) / RECOIL_MS)
  return RECOIL * easeOut(share) - 0.55 * Math.sin(1.5 * TURN * share) * (1 - share) ** 2
}

/** The head swings round a corner in the first half of a step. */
function headAngle({ snake, formerHeading, headTravel }: Pose, progress: number): number {
  if (!headTravel) return angleOf(snake.facing)
  const from = angleOf(formerHeading)
  const swing = ((angleOf(snake.heading) - from + 1.5 * TURN) % TURN) - TURN / 2
  return from + swing * Math.min(1, 2 * progress)
}

/** A waiting snake turns its head one way and the other, and comes to rest as it began. */
function glanceOf({ idleSince }: Motion, now: number): number {
  const share = idleSince === undefined ? 1 : Math.min(1, (now - idleSince) / IDLE_MS)
  return 0.35 * clamp(1.6 * Math.sin(2 * TURN * share), -1, 1) * Math.min(1, 6 * (1 - share))
}

function expressionOf({ snake, mood, prey }: Pose, at: Point, angle: number, motion: Motion, now: number): Expression {
  const isLively = now < motion.livelyUntil
  // Each snake keeps a time of its own, so that rivals do not blink as one.
  const time = now + 900 * snake.seat
  const flick = (time % FLICK.everyMs) / FLICK.forMs
  const glance = glanceOf(motion, now)
  // A turn that has been pressed shows in the eyes before it is made.
  const watches = prey && snake.gaze === snake.facing
  return {
    mood,
    gaze: glance ? 4 * glance : (watches ? Math.atan2(prey.y - at.y, prey.x - at.x) : angleOf(snake.gaze)) - angle,
    isBlinking: isLively && time % BLINK.everyMs < BLINK.forMs,
    tongue: isLively && flick < 1 ? Math.sin((flick * TURN) / 2) : 0,
  }
}

/** A snake that glides: its body, and its head, which lies over more than the body does. */
export function smoothSnakeSprites(view: BoardView, pose: Pose, motion: Motion): Sprite[] {
  const { snake, spine } = pose
  const { glide, crashedAt = -Infinity } = motion
  const movesUntil = Math.max(
    glide ? glide.startedAt + glide.durationMs : -Infinity,
    snake.alive ? -Infinity : crashedAt + RECOIL_MS,
  )
  const body: Sprite = {
    layer: 'bodies',
    area: areaAlong(spine.flat(), 0.75),
    movesUntil,
    paint(brush, now) {
      const ends = endsOf(pose, progressOf(motion, now))
      if (view.hasHoles) paintBeads(brush, view, pose, ...ends)
      else paintBody(brush, pose, ...ends)
    },
  }
  const head: Sprite = {
    layer: 'heads',
    area: areaAlong(
      [0, pose.headTravel].flatMap((along) => pointsAt(spine, along)),
      view.stage ? 1.3 : 1.12,
    ),
    movesUntil: Math.max(movesUntil, motion.livelyUntil),
    paint(brush, now) {
      const progress = progressOf(motion, now)
      const angle = headAngle(pose, progress) + glanceOf(motion, now)
      const recoil = recoilOf(pose, motion, now)
      for (const { x, y } of pointsAt(spine, endsOf(pose, progress)[0])) {
        const at = { x: x - recoil * Math.cos(angle), y: y - recoil * Math.sin(angle) }
        paintAt(brush, at, () => {
          brush.ctx.rotate(angle)
          // In a puzzle every cell must be seen whole.
          if (isPuzzle(view)) brush.ctx.scale(0.84, 0.84)
          paintHead(brush, skinOf(brush.theme, snake), expressionOf(pose, at, angle, motion, now))
          paintHeadwear(brush, view, snake.seat)
        })
      }
    },
  }
  return [body, head]
}

/** One faint stroke and a pair of eyes, in every theme: nothing that could be taken for an obstacle. */
export function ghostSprite(pose: Pose, motion: Motion): Sprite {
  const { glide } = motion
  return {
    layer: 'bodies',
    area: areaAlong(pose.spine.flat(), 0.6),
    movesUntil: glide && glide.startedAt + glide.durationMs,
    paint(brush, now) {
      const { ctx, theme } = brush
      const ends = endsOf(pose, progressOf(motion, now))
      ctx.beginPath()
      for (const [from, to] of piecesOf(pose.spine, ends)) {
        ctx.moveTo(from.x, from.y)
        ctx.lineTo(to.x, to.y)
      }
      ctx.lineCap = theme.pieces === 'smooth' ? 'round' : 'square'
      ctx.strokeStyle = `${theme.ui.text}48`
      ctx.lineWidth = 0.7
      ctx.stroke()
      ctx.lineCap = 'round'
      const { x: dy, y: dx } = OFFSET[pose.snake.heading]
      for (const { x, y } of pointsAt(pose.spine, ends[0])) {
        for (const side of [-0.16, 0.16]) disc(brush, `${theme.ui.surface}e0`, x + side * dx, y + side * dy, 0.12)
      }
    },
  }
}
