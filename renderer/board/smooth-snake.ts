import { disc, line, mix, paintAt, TURN, type Brush } from './brush'
import { angleOf, paintHead, type Mood } from './face'
import type { Figure } from './figure'
import { cutSpine, pointsAt, type Strand } from './spine'

/** In cells. */
const GIRTH = 0.72
const TIP_GIRTH = 0.26
const OUTLINE = 0.12
const TAPER_LENGTH = 6
const TAPER_PIECE = 1 / 3
/** Markings cost a shape each, so a very long snake's stop here. */
const MARKED_LENGTH = 90

/** One continuous snake, `progress` (0 to 1) of the way through its last step. */
export function paintSmoothSnake(brush: Brush, figure: Figure, progress: number, mood: Mood): void {
  const { snake, spine } = figure
  const skin = brush.theme.skins[figure.player]
  const head = figure.headTravel * (1 - progress)
  const tail = snake.cells.length - 1 + figure.tailTravel * (1 - progress)
  const taperStart = Math.max(head, tail - TAPER_LENGTH)
  const girthAt = (along: number) =>
    along <= taperStart ? GIRTH : mix(GIRTH, TIP_GIRTH, ((along - taperStart) / (tail - taperStart)) ** 2)

  const pieces: [Strand[], number][] = [[cutSpine(spine, head, taperStart), GIRTH]]
  const taper = cutSpine(spine, taperStart, tail)
  for (let along = tail; along > taperStart; along -= TAPER_PIECE) {
    pieces.push([cutSpine(taper, along - TAPER_PIECE, along), girthAt(along)])
  }
  for (const [colour, extra] of [
    [skin.outline, OUTLINE],
    [skin.body, 0],
  ] as const) {
    for (const [strands, girth] of pieces) for (const strand of strands) line(brush, colour, girth + extra, strand)
  }

  const marked = cutSpine(spine, head, Math.min(tail - 0.5, head + MARKED_LENGTH))
  for (let along = head + 1; along < head + MARKED_LENGTH && along < tail; along++) {
    for (const { x, y } of pointsAt(marked, along)) disc(brush, skin.marking, x, y, girthAt(along) * 0.2)
  }

  const angle = headAngle(figure, progress)
  for (const at of pointsAt(spine, head))
    paintAt(brush, at, () => paintHead(brush, skin, angle, angleOf(snake.gaze), mood))
}

/** The head swings round a corner in the first half of a step. */
function headAngle({ snake, formerHeading, headTravel }: Figure, progress: number): number {
  if (!headTravel) return angleOf(snake.facing)
  const from = angleOf(formerHeading)
  const swing = ((angleOf(snake.heading) - from + 1.5 * TURN) % TURN) - TURN / 2
  return from + swing * Math.min(1, 2 * progress)
}
