// The parts that Dozy's and Barnacle's art share. Places are in a drawing's units.
import type { BoardView } from '../../../shared/play/board-view'
import type { Fight } from '../../../shared/rules/bosses/boss'
import { paintAt, TURN, type Brush } from '../brush'
import {
  cased,
  circle,
  filled,
  INK,
  outlined,
  paintDrawing,
  spikes,
  stroked,
  UNITS,
  type Drawing,
  type Shape,
} from '../drawing'
import { shareOf } from './animation'

export interface Placing {
  x?: number
  y?: number
  angle?: number
  size?: number
  /** Above 1 it is wider and lower, and below 1 narrower and taller. */
  squash?: number
  isMirrored?: boolean
  alpha?: number
}

/** Paints a drawing, or runs a function that paints, moved, turned and scaled about the origin. */
export function place(brush: Brush, placing: Placing, what: Drawing | (() => void)): void {
  const { x = 0, y = 0, angle = 0, size = 1, squash = 1, isMirrored, alpha = 1 } = placing
  if (size <= 0 || alpha <= 0) return
  paintAt(brush, { x: x / UNITS, y: y / UNITS }, () => {
    brush.ctx.rotate(angle)
    brush.ctx.scale((isMirrored ? -size : size) * squash, size / squash)
    brush.ctx.globalAlpha *= Math.min(1, alpha)
    if (typeof what === 'function') what()
    else paintDrawing(brush, what)
  })
}

const FLINCH_STEPS = 5

/** 1 at a hit, and falling to 0. `time` is in steps. */
export const flinchAt = ({ hit }: Fight, { outcome }: BoardView, time: number): number =>
  hit && !outcome ? 1 - shareOf(time, hit.at - 1, hit.at + FLINCH_STEPS) : 0

/** A giant's outline is heavier than a small thing's. */
export const bold = (path: string, fill: string): Shape => ({ path, fill, stroke: INK, width: 1.9 })

/** A hat enlarged `size` times, with an outline no heavier than a giant's. */
export const enlarged = (hat: Drawing, size: number): Drawing =>
  hat.map((shape) => (shape.stroke === INK ? { ...shape, width: 1.9 / size } : shape))

export const EYE_WHITE: Drawing = [bold(circle(0, 0, 8.5), '#ffffff')]
export const PUPIL: Drawing = [filled(circle(0, 0, 4), INK), filled(circle(-1.3, -1.4, 1.3), '#ffffff')]
/** For the left eye. */
export const WINCE: Drawing = [stroked('M-5-4.5L4 0-5 4.5', INK, 2.4)]
export const DROP: Drawing = [outlined('M0-5Q4 0 3.4 2A3.5 3.5 0 0 1-3.4 2Q-4 0 0-5z', '#8fdcff')]

const STAR: Drawing = [outlined(spikes(5, 2.4, 5), '#ffe14d')]

/** Stars that fly out from a head at the origin, while `flinch` falls from 1 to 0. */
export function paintHitStars(brush: Brush, flinch: number): void {
  for (let star = 0; star < 5; star++) {
    const [angle, reach] = [((star - 2) * TURN) / 9, 46 - 20 * flinch ** 2]
    const size = Math.min(1.2, 4 * flinch)
    place(brush, { x: reach * Math.sin(angle), y: -reach * Math.cos(angle), angle: 4 * flinch, size }, STAR)
  }
}

const GLOW: Drawing = [
  filled(circle(0, 0, 16), '#ffe14d50'),
  { path: spikes(10, 11.5, 17), fill: '#fff3a0', stroke: '#e59a00', width: 0.9 },
]

/** The rays behind the thing to go for. They reach `size` cells from the origin. */
export const paintGlow = (brush: Brush, time: number, size = 1): void =>
  place(brush, { angle: time / 5, size: size * (0.95 + 0.05 * Math.sin(1.5 * time)) }, GLOW)

/** It points right. */
export const CHEVRON: Drawing = cased('M-2.5-5L2.5 0-2.5 5', '#ffe14d', 3)
