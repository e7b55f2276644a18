// What lies along the bottom of the board, to say that it is no floor.
import { paintAt, type Brush } from '../brush'
import { filled, OUTLINE, paintOnce, stroked, UNITS } from '../drawing'
import { BEYOND } from './backdrop'

/** How far the water rises into the bottom row, in cells. A preview shows no more of it than that. */
const TIDE = 0.24

/** Waves along the bottom, in front of the ground. `crest` is the colour of their line. */
export function paintWater(brush: Brush, colour: string, crest: string): void {
  const { width, height } = brush.board
  const line = `M0 0${'q5 5 10 0'.repeat(2 * (width + 2 * BEYOND))}`
  paintAt(brush, { x: -BEYOND, y: height - TIDE }, () => {
    paintOnce(brush, [filled(`${line}v${UNITS * BEYOND}H0z`, colour), stroked(line, crest, OUTLINE)])
    brush.ctx.translate(0.25, 0.3)
    paintOnce(brush, [stroked('M0 0' + 'q5 4 10 0m20 0'.repeat(width + BEYOND), '#ffffff70', 1.2)])
  })
}

/** Above the clouds there is no water, only a drop that darkens. */
export function paintDrop({ ctx, board: { width, height } }: Brush, colour: string): void {
  const top = height - 1.3
  const depths = ctx.createLinearGradient(0, top, 0, height + 0.3)
  depths.addColorStop(0, `${colour}00`)
  depths.addColorStop(0.55, `${colour}50`)
  depths.addColorStop(1, colour)
  ctx.fillStyle = depths
  ctx.fillRect(-BEYOND, top, width + 2 * BEYOND, 2 * BEYOND)
}
