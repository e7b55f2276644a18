import { OFFSET, type Direction } from '../../shared/rules/board'
import type { Skin } from '../../shared/themes/theme'
import { line, oval, TURN, type Brush } from './brush'

export type Mood = 'calm' | 'hungry' | 'dazed' | 'happy'

export interface Expression {
  mood: Mood
  /** Where the pupils point, as an angle from straight ahead. */
  gaze: number
  isBlinking: boolean
  /** How far the tongue is out, from 0 to 1. */
  tongue: number
}

const EYE_WHITE = '#ffffff'
const INK = '#14201c'
const MOUTH = '#6b1226'
const TONGUE = '#f2506b'

export const angleOf = (direction: Direction): number => Math.atan2(OFFSET[direction].y, OFFSET[direction].x)

/** A head at the origin, pointing right. */
export function paintHead(brush: Brush, skin: Skin, expression: Expression): void {
  const { mood, tongue } = expression
  if (mood !== 'hungry' && tongue > 0) paintTongue(brush, 0.5 + 0.36 * tongue)
  // The outline stops short at the back, so that head and neck are one.
  oval(brush, skin.outline, 0.1, 0, 0.57, 0.54)
  oval(brush, skin.head, 0.02, 0, 0.59, 0.475)
  if (mood === 'hungry') {
    oval(brush, MOUTH, 0.44, 0, 0.16, 0.26)
    oval(brush, TONGUE, 0.5, 0, 0.09, 0.14)
  } else {
    pair(brush, skin.outline, 0.44, 0.12, 0.04)
  }
  paintEyes(brush, skin, expression)
}

/** Two discs, one on each side. Both are moved aside by `shift`. */
function pair({ ctx }: Brush, colour: string, x: number, apart: number, radius: number, shift = 0): void {
  ctx.fillStyle = colour
  ctx.beginPath()
  for (const y of [shift - apart, shift + apart]) {
    ctx.moveTo(x + radius, y)
    ctx.arc(x, y, radius, 0, TURN)
  }
  ctx.fill()
}

function paintTongue(brush: Brush, fork: number): void {
  line(brush, TONGUE, 0.08, [
    { x: 0.5, y: 0 },
    { x: fork, y: 0 },
    { x: fork + 0.12, y: -0.1 },
    { x: fork, y: 0 },
    { x: fork + 0.12, y: 0.1 },
  ])
}

function paintEyes(brush: Brush, skin: Skin, { mood, gaze, isBlinking }: Expression): void {
  const [x, apart] = [-0.04, 0.29]
  const isShut = isBlinking && mood !== 'dazed'
  pair(brush, skin.outline, x, apart, 0.285)
  pair(brush, isShut ? skin.head : EYE_WHITE, x, apart, 0.24)
  const stroke = (...points: [number, number][]) => {
    for (const y of [-apart, apart])
      line(
        brush,
        INK,
        0.08,
        points.map(([dx, dy]) => ({ x: x + dx, y: y + dy })),
      )
  }
  if (mood === 'dazed') {
    stroke([-0.11, -0.11], [0.11, 0.11], [0, 0], [-0.11, 0.11], [0.11, -0.11])
  } else if (mood === 'happy' || isShut) {
    stroke([-0.02, -0.13], [0.08, 0], [-0.02, 0.13])
  } else {
    pair(brush, INK, x + 0.1 * Math.cos(gaze), apart, 0.135, 0.1 * Math.sin(gaze))
  }
}
