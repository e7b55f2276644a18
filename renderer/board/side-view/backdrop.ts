// The sky and the far hills, or the back of a cave. All is pale and has no outline, so that none of it is taken for ground.
import { chance } from '../../../shared/rules/chance'
import type { Scenery } from '../../../shared/rules/stage-format/stage'
import { lightingOf } from '../../../shared/themes/sceneries'
import { box, disc, paintAt, type Brush } from '../brush'
import { circle, filled, paintDrawing, rectangle, type Drawing } from '../drawing'

/** How far the picture runs on under the frame, in cells. */
export const BEYOND = 2
const CLOUD = rectangle(-24, 0, 48, 10, 5) + circle(-8, 0, 8) + circle(6, -2, 11)

/** Fills what lies between a line across the board and the height `to`. */
function paintRidge({ ctx, board }: Brush, step: number, to: number, heightAt: (x: number) => number): void {
  ctx.beginPath()
  ctx.moveTo(-BEYOND, to)
  for (let x = -BEYOND; x < board.width + BEYOND + step; x += step) ctx.lineTo(x, heightAt(x))
  ctx.lineTo(board.width + BEYOND, to)
  ctx.fill()
}

function paintHeavens(brush: Brush, isDark: boolean): void {
  const { width, height } = brush.board
  const size = Math.min(width, height) / 8
  const draw = (x: number, y: number, scale: number, drawing: Drawing) =>
    paintAt(brush, { x: x * width, y: y * height }, () => {
      brush.ctx.scale(scale * size, scale * size)
      paintDrawing(brush, drawing)
    })
  // The sun and the moon are the landscape's.
  for (let star = 0; isDark && star < 30; star++)
    disc(brush, '#ffffff60', chance(star, 'x', 0) * width, chance(star, 'y', 0) * 0.6 * height, 0.02 * size)
  const cloud = [filled(CLOUD, isDark ? '#ffffff0c' : '#ffffff68')]
  draw(0.16, 0.17, 0.9, cloud)
  draw(0.55, 0.31, 0.55, cloud)
  draw(0.97, 0.42, 0.7, cloud)
}

export function paintBackdrop(brush: Brush, scenery: Scenery, [zenith, horizon, hills]: string[]): void {
  const { ctx, theme, board } = brush
  const { width, height } = board
  const isDark = lightingOf(theme) === 'dark'
  const sky = ctx.createLinearGradient(0, 0, 0, height)
  sky.addColorStop(0, zenith)
  sky.addColorStop(0.85, horizon)
  ctx.fillStyle = sky
  ctx.fillRect(-BEYOND, -BEYOND, width + 2 * BEYOND, height + 2 * BEYOND)
  if (scenery !== 'cavern') paintHeavens(brush, isDark)
  const isJagged = scenery === 'cavern' || scenery === 'glacier'
  for (const far of [1, 0]) {
    const step = isJagged ? width / (far ? 9 : 13) : 0.05
    const riseAt = (x: number) => {
      const along = x / width + far
      if (isJagged)
        return (Math.round((x + BEYOND) / step) % 2 ? 0.2 : 0.06) * (0.4 + chance(Math.round(9 * x), 'peak', far))
      if (scenery === 'sky') return 0.07 * Math.abs(Math.sin(17 * along)) + 0.05 * Math.sin(5 * along) + 0.04
      return 0.1 + 0.06 * Math.sin(7.3 * along) + 0.025 * Math.sin(15 * along)
    }
    ctx.fillStyle = hills + (scenery === 'sky' ? '58' : '40')
    paintRidge(brush, step, height + BEYOND, (x) => height * (0.88 - 0.15 * far - riseAt(x)))
    if (scenery === 'cavern') paintRidge(brush, step, -BEYOND, (x) => height * (0.08 * far + riseAt(x) - 0.03))
  }
  // Enough of the chequer to count cells by.
  const chequer = isDark ? '#ffffff09' : scenery === 'cavern' ? '#40208014' : '#3070d00f'
  for (let y = 0; y < height; y++) for (let x = y % 2; x < width; x += 2) box(brush, chequer, x, y, 1)
}
