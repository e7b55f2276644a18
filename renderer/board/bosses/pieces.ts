// Small drawings that bosses throw about.
import { easeOut, TURN, type Brush, type Point } from '../brush'
import { cased, circle, filled, outlined, spikes, type Drawing } from '../drawing'
import { paintPiece } from './animation'

/** The colour of whatever the player should go for. */
export const GOLD = '#ffcf3f'

export const STAR: Drawing = [outlined(spikes(5, 2.4, 5), GOLD)]
export const PUFF: Drawing = [outlined(circle(0, 0, 5), '#ffffff')]
export const CHEVRON = cased('M-2-4l4 4-4 4', GOLD, 2)
export const GLOW: Drawing = [filled(circle(0, 0, 15), '#ffe24a60'), filled(circle(0, 0, 12), '#fff3a0b0')]

/** A ring of pieces that fly outward and shrink as `share` goes from 0 to 1. */
export function paintBurst(brush: Brush, piece: Drawing, at: Point, share: number, count: number): void {
  if (share <= 0 || share >= 1) return
  for (let index = 0; index < count; index++) {
    const [angle, reach] = [(TURN * (index + 0.3)) / count, 1.2 + easeOut(share)]
    const place = { x: at.x + reach * Math.cos(angle), y: at.y + 0.85 * reach * Math.sin(angle) }
    paintPiece(brush, piece, place, 1.2 * (1 - share ** 2), angle + 5 * share)
  }
}
