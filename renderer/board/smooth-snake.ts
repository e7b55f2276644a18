import { line, mix, paintAt, TURN, type Brush } from './brush'
import { angleOf, paintHead } from './face'
import { MARKINGS } from './markings'
import type { Pose } from './pose'
import { cutSpine, pointsAt, type Strand } from './spine'

/** In cells. */
const GIRTH = 0.72
const TIP_GIRTH = 0.24
const OUTLINE = 0.12
const TAPER_LENGTH = 5
/** Markings cost a shape each, so a very long snake's stop here. */
const MARKED_LENGTH = 90

/** One continuous snake, `progress` (0 to 1) of the way through its last step. `dress` paints on its head. */
export function paintSmoothSnake(brush: Brush, pose: Pose, progress: number, dress: (brush: Brush) => void): void {
  const { snake, spine } = pose
  const skin = brush.theme.skins[snake.seat]
  const head = pose.headTravel * (1 - progress)
  const tail = snake.cells.length - 1 + pose.tailTravel * (1 - progress)
  const waist = Math.max(head, tail - TAPER_LENGTH)
  const girthAt = (along: number) =>
    along <= waist ? GIRTH : mix(GIRTH, TIP_GIRTH, ((along - waist) / (tail - waist)) ** 2)

  const trunk = cutSpine(spine, head, waist)
  const taper = cutSpine(spine, waist, tail)
  const taperPieces = Array.from({ length: TAPER_LENGTH }, (_, index) =>
    cutSpine(taper, tail - index - 1, tail - index),
  ).flat()
  for (const [colour, extra] of [
    [skin.outline, OUTLINE],
    [skin.body, 0],
  ] as const) {
    for (const strand of trunk) line(brush, colour, GIRTH + extra, strand)
    fillTaper(brush, colour, taperPieces, (along) => (girthAt(along) + extra) / 2)
  }

  const markedEnd = Math.min(tail - 0.5, head + MARKED_LENGTH)
  const marked = cutSpine(spine, head, markedEnd)
  for (let along = head + 1; along < markedEnd; along++) {
    MARKINGS[snake.seat].onSpine(brush, skin.marking, marked, along, girthAt(along))
  }

  const angle = headAngle(pose, progress)
  for (const at of pointsAt(spine, head)) {
    paintAt(brush, at, () => {
      brush.ctx.rotate(angle)
      paintHead(brush, skin, angleOf(snake.gaze) - angle, pose.mood)
      dress(brush)
    })
  }
}

/** A stroke has one width, so the taper is filled, as a round-ended wedge between each two joints. */
function fillTaper({ ctx }: Brush, colour: string, pieces: Strand[], radiusAt: (along: number) => number): void {
  ctx.fillStyle = colour
  for (const piece of pieces) {
    for (let index = 1; index < piece.length; index++) {
      const [from, to] = [piece[index - 1], piece[index]]
      const side = Math.atan2(to.y - from.y, to.x - from.x) + TURN / 4
      ctx.beginPath()
      ctx.arc(from.x, from.y, radiusAt(from.along), side, side + TURN / 2)
      ctx.arc(to.x, to.y, radiusAt(to.along), side + TURN / 2, side + TURN)
      ctx.fill()
    }
  }
}

/** The head swings round a corner in the first half of a step. */
function headAngle({ snake, formerHeading, headTravel }: Pose, progress: number): number {
  if (!headTravel) return angleOf(snake.facing)
  const from = angleOf(formerHeading)
  const swing = ((angleOf(snake.heading) - from + 1.5 * TURN) % TURN) - TURN / 2
  return from + swing * Math.min(1, 2 * progress)
}
