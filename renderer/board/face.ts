import { OFFSET, type Direction } from '../../shared/rules/board'
import type { Skin } from '../../shared/themes/theme'
import { disc, line, oval, type Brush } from './brush'

export type Mood = 'calm' | 'hungry' | 'dazed' | 'happy'

const EYE_WHITE = '#ffffff'
const INK = '#14201c'
const MOUTH = '#6b1226'
const TONGUE = '#f2506b'

export const angleOf = (direction: Direction): number => Math.atan2(OFFSET[direction].y, OFFSET[direction].x)

/** A head at the origin, pointing right, with its pupils at the angle `gaze` from there. */
export function paintHead(brush: Brush, skin: Skin, gaze: number, mood: Mood): void {
  if (mood !== 'hungry') paintTongue(brush)
  oval(brush, skin.outline, 0.03, 0, 0.6, 0.54)
  oval(brush, skin.head, 0.03, 0, 0.54, 0.48)
  if (mood === 'hungry') {
    oval(brush, MOUTH, 0.38, 0, 0.15, 0.25)
    oval(brush, TONGUE, 0.43, 0, 0.09, 0.14)
  }
  for (const side of [-1, 1]) paintEye(brush, skin, side * 0.29, gaze, mood)
}

function paintTongue(brush: Brush): void {
  for (const side of [-1, 1]) {
    line(brush, TONGUE, 0.08, [
      { x: 0.5, y: 0 },
      { x: 0.76, y: 0 },
      { x: 0.88, y: side * 0.1 },
    ])
  }
}

function paintEye(brush: Brush, skin: Skin, y: number, gaze: number, mood: Mood): void {
  disc(brush, skin.outline, 0, y, 0.28)
  disc(brush, EYE_WHITE, 0, y, 0.235)
  const stroke = (...points: [number, number][]) =>
    line(
      brush,
      INK,
      0.08,
      points.map(([dx, dy]) => ({ x: dx, y: y + dy })),
    )
  if (mood === 'dazed') {
    stroke([-0.11, -0.11], [0.11, 0.11])
    stroke([-0.11, 0.11], [0.11, -0.11])
  } else if (mood === 'happy') {
    stroke([-0.06, -0.12], [0.08, 0], [-0.06, 0.12])
  } else {
    disc(brush, INK, 0.1 * Math.cos(gaze), y + 0.1 * Math.sin(gaze), 0.13)
  }
}
