// Small drawings that bosses throw about, and the ways of moving them.
import { clamp, easeOut, mix, paintAt, TURN, type Brush, type Point } from '../brush'
import { cased, circle, filled, outlined, paintDrawing, spikes, type Drawing } from '../drawing'

/** The colour of whatever the player should go for. */
export const GOLD = '#ffcf3f'

export const STAR: Drawing = [outlined(spikes(5, 2.4, 5), GOLD)]
export const PUFF: Drawing = [outlined(circle(0, 0, 5), '#ffffff')]
export const CHEVRON = cased('M-2-4l4 4-4 4', GOLD, 2)
export const GLOW: Drawing = [filled(circle(0, 0, 15), '#ffe24a60'), filled(circle(0, 0, 12), '#fff3a0b0')]

/** 0 at both ends, and 1 in the middle. */
export const hump = (share: number): number => 4 * clamp(share, 0, 1) * (1 - clamp(share, 0, 1))
export const between = (a: Point, b: Point, share: number): Point => ({
  x: mix(a.x, b.x, share),
  y: mix(a.y, b.y, share),
})

export function paintPiece(brush: Brush, drawing: Drawing, at: Point, size = 1, angle = 0): void {
  paintAt(brush, at, () => {
    brush.ctx.rotate(angle)
    brush.ctx.scale(size, size)
    paintDrawing(brush, drawing)
  })
}

/** A ring of pieces that fly outward and shrink as `share` goes from 0 to 1. */
export function paintBurst(brush: Brush, piece: Drawing, at: Point, share: number, count: number): void {
  if (share <= 0 || share >= 1) return
  for (let index = 0; index < count; index++) {
    const [angle, reach] = [(TURN * (index + 0.3)) / count, 1.2 + easeOut(share)]
    const place = { x: at.x + reach * Math.cos(angle), y: at.y + 0.85 * reach * Math.sin(angle) }
    paintPiece(brush, piece, place, 1.2 * (1 - share ** 2), angle + 5 * share)
  }
}
