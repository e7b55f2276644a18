// A face is painted on a head of size 1 that lies at the origin and points right.
import { line, type Brush } from './brush'
import { traceDisc } from './discs'
import { circle, ellipse, filled, paintDrawing, stroked, type Drawing } from './drawing'
import { hasLargeCells } from './scenery'

export { angleOf } from './brush'

export type Mood = 'calm' | 'hungry' | 'dazed' | 'happy' | 'asleep' | 'startled'

export interface Expression {
  mood: Mood
  /** Where the pupils point, as an angle from straight ahead. */
  gaze: number
  isBlinking: boolean
  /** How far the tongue is out, from 0 to 1. */
  tongue: number
}

type Colours = Record<'head' | 'outline', string>

const EYE_WHITE = '#ffffff'
const INK = '#14201c'
const MOUTH = '#450a1a'
const TONGUE = '#f2506b'
/** In cells. `radius` is that of the white, and `rim` that of its outline. */
const EYES = { x: -0.08, apart: 0.24, radius: 0.2, rim: 0.25 }
/** A pupil has a glint if a cell is at least so many device pixels across. */
const LEAST_FOR_GLINT = 30

export const CHEEKS: Drawing = [filled(ellipse(4.3, -5.7, 1.3, 1.7) + ellipse(4.3, 5.7, 1.3, 1.7), '#ff9db0')]
export const SMILE: Drawing = [filled('M4.6-4.2Q12 0 4.6 4.2 7 0 4.6-4.2z', MOUTH)]

const NOSTRILS: Drawing = [filled(circle(7, -2, 0.75) + circle(7, 2, 0.75), MOUTH)]
const GRIN: Drawing = [
  filled('M4.4-4.2Q5.4 0 4.4 4.2C10.4 4 10.4-4 4.4-4.2z', MOUTH),
  filled(ellipse(7.6, 0, 1.1, 2), TONGUE),
]
const GASP: Drawing = [filled(ellipse(6.4, 0, 2.3, 2.7), MOUTH)]
const WINCE = 'M6.4-3.8l1.2 1.9L6.2 0l1.4 1.9-1.2 1.9'

/** The lower jaw drops out past the snout. Its line is open at the back, where it joins the head's. */
const JAW = 'M2-9.2C8-11.5 14.2-8 14.2 0S8 11.5 2 9.2'
const jawsOf = ({ head, outline }: Colours): Drawing => [
  filled(JAW, head),
  stroked(JAW, outline, 1.4),
  filled('M4.4-7.2Q6.6 0 4.4 7.2C15 9 15-9 4.4-7.2z', MOUTH),
  filled('M11.3-3.9Q7.6-3.4 9.4 0 7.6 3.4 11.3 3.9 13.3 0 11.3-3.9z', TONGUE),
  filled('M4.7-6L9-4.7 5.3-2.8zM4.7 6L9 4.7 5.3 2.8z', EYE_WHITE),
]

/** Two discs, one on each side. Both are moved aside by `shift`. */
function pair(brush: Brush, colour: string, x: number, apart: number, radius: number, shift = 0): void {
  const { ctx } = brush
  ctx.fillStyle = colour
  ctx.beginPath()
  for (const y of [shift - apart, shift + apart]) traceDisc(brush, x, y, radius)
  ctx.fill()
}

function paintTongue(brush: Brush, out: number): void {
  const [root, fork] = [0.36, 0.36 + 0.32 * out]
  line(brush, TONGUE, 0.065, [
    { x: root, y: 0 },
    { x: fork, y: 0 },
    { x: fork + 0.1 * out, y: -0.08 * out },
    { x: fork, y: 0 },
    { x: fork + 0.1 * out, y: 0.08 * out },
  ])
}

/** The mouth, the tongue and the cheeks. `angle` is the head's, on the screen. */
export function paintSnout(brush: Brush, colours: Colours, { mood, tongue }: Expression, angle: number): void {
  if (mood === 'hungry') return paintDrawing(brush, jawsOf(colours))
  if (mood === 'dazed') return paintDrawing(brush, [stroked(WINCE, MOUTH, 1.2)])
  if (mood === 'startled') return paintDrawing(brush, GASP)
  // Upside down, a smile and cheeks would read as a frown.
  const isUpsideDown = Math.sin(angle) < -0.5
  if (hasLargeCells(brush) && !isUpsideDown) paintDrawing(brush, CHEEKS)
  if (tongue > 0) paintTongue(brush, tongue)
  paintDrawing(brush, isUpsideDown ? NOSTRILS : mood === 'happy' ? GRIN : SMILE)
}

/** The same stroke on each eye. `trace` is given the eye's centre. */
function strokeEyes({ ctx }: Brush, trace: (x: number, y: number) => void): void {
  ctx.beginPath()
  for (const side of [-1, 1]) trace(EYES.x, side * EYES.apart)
  ctx.strokeStyle = INK
  ctx.lineWidth = 0.065
  ctx.stroke()
}

/** `angle` is the head's, on the screen. */
export function paintEyes(brush: Brush, colours: Colours, { mood, gaze, isBlinking }: Expression, angle: number): void {
  const { ctx, pixel } = brush
  const { x, apart } = EYES
  const isShut = mood === 'asleep' || (isBlinking && mood !== 'dazed')
  const widening = mood === 'startled' ? 0.045 : 0
  pair(brush, colours.outline, x, apart, EYES.rim + widening)
  pair(brush, isShut ? colours.head : EYE_WHITE, x, apart, EYES.radius + widening)
  if (mood === 'dazed') {
    strokeEyes(brush, (x, y) => {
      for (const slant of [-0.09, 0.09]) {
        ctx.moveTo(x - 0.09, y - slant)
        ctx.lineTo(x + 0.09, y + slant)
      }
    })
  } else if (mood === 'happy' || isShut) {
    // On the screen a lid always hangs down and a smiling eye arches up, since turned over each would read as the other.
    const bow = isShut ? 1 : -1
    const [downX, downY] = [bow * Math.sin(angle), bow * Math.cos(angle)]
    strokeEyes(brush, (x, y) => {
      const at = (down: number, across: number) =>
        [x + down * downX + across * downY, y + down * downY - across * downX] as const
      ctx.moveTo(...at(-0.025, -0.115))
      ctx.quadraticCurveTo(...at(0.14, 0), ...at(-0.025, 0.115))
    })
  } else {
    const [ahead, aside] = [x + 0.08 * Math.cos(gaze), 0.08 * Math.sin(gaze)]
    pair(brush, INK, ahead, apart, widening ? 0.07 : 0.115, aside)
    if (!widening && pixel <= 1 / LEAST_FOR_GLINT) pair(brush, EYE_WHITE, ahead - 0.035, apart, 0.035, aside - 0.04)
  }
}
