import { TURN, type Brush } from './brush'

/** Up to this radius, in device pixels, four parabolas look like a circle. They are quicker to fill. */
const SMALL_RADIUS = 3

/** Adds a disc to the brush's path. */
export function traceDisc({ ctx, pixel }: Brush, x: number, y: number, radius: number): void {
  ctx.moveTo(x + radius, y)
  if (radius > SMALL_RADIUS * pixel) return ctx.arc(x, y, radius, 0, TURN)
  const corner = 0.914 * radius
  ctx.quadraticCurveTo(x + corner, y + corner, x, y + radius)
  ctx.quadraticCurveTo(x - corner, y + corner, x - radius, y)
  ctx.quadraticCurveTo(x - corner, y - corner, x, y - radius)
  ctx.quadraticCurveTo(x + corner, y - corner, x + radius, y)
}
