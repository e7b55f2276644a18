// A face is painted on a head of size 1 that lies at the origin and points right.
import { OFFSET, type Direction } from '../../shared/rules/board'
import { line, oval, type Brush } from './brush'
import { traceDisc } from './discs'

export type Mood = 'calm' | 'hungry' | 'dazed' | 'happy' | 'asleep'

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
const MOUTH = '#6b1226'
const TONGUE = '#f2506b'
/** In cells. `radius` is that of the white, and `rim` that of its outline. */
const EYES = { x: -0.02, apart: 0.24, radius: 0.2, rim: 0.25 }
/** A pupil has a glint if a cell is at least so many device pixels across. */
const LEAST_FOR_GLINT = 30

export const angleOf = (direction: Direction): number => Math.atan2(OFFSET[direction].y, OFFSET[direction].x)

/** Two discs, one on each side. Both are moved aside by `shift`. */
function pair(brush: Brush, colour: string, x: number, apart: number, radius: number, shift = 0): void {
  const { ctx } = brush
  ctx.fillStyle = colour
  ctx.beginPath()
  for (const y of [shift - apart, shift + apart]) traceDisc(brush, x, y, radius)
  ctx.fill()
}

function paintTongue(brush: Brush, out: number): void {
  const [root, fork] = [0.48, 0.48 + 0.2 * out]
  line(brush, TONGUE, 0.065, [
    { x: root, y: 0 },
    { x: fork, y: 0 },
    { x: fork + 0.1 * out, y: -0.08 * out },
    { x: fork, y: 0 },
    { x: fork + 0.1 * out, y: 0.08 * out },
  ])
}

/** The open mouth, or else the nostrils and the tongue. */
export function paintSnout(brush: Brush, { outline }: Colours, { mood, tongue }: Expression): void {
  if (mood === 'hungry') {
    oval(brush, MOUTH, 0.345, 0, 0.135, 0.21)
    oval(brush, TONGUE, 0.395, 0, 0.075, 0.115)
    return
  }
  if (tongue > 0) paintTongue(brush, tongue)
  pair(brush, outline, 0.35, 0.1, 0.033)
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
  pair(brush, colours.outline, x, apart, EYES.rim)
  pair(brush, isShut ? colours.head : EYE_WHITE, x, apart, EYES.radius)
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
    pair(brush, INK, ahead, apart, 0.115, aside)
    if (pixel <= 1 / LEAST_FOR_GLINT) pair(brush, EYE_WHITE, ahead - 0.035, apart, 0.035, aside - 0.04)
  }
}
