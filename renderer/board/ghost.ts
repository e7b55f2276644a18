import { disc, line, type Brush } from './brush'
import type { Pose } from './pose'
import { cutSpine, pointsAt } from './spine'

/** One faint stroke and a pair of eyes, in every theme: nothing that could be taken for an obstacle. */
export function paintGhost(brush: Brush, { snake, spine, headTravel, tailTravel }: Pose, progress: number): void {
  const ink = brush.theme.ui.text
  const head = headTravel * (1 - progress)
  const tail = snake.cells.length - 1 + tailTravel * (1 - progress)
  const { ctx } = brush
  ctx.save()
  if (brush.theme.pieces !== 'smooth') {
    ctx.lineCap = 'square'
    ctx.lineJoin = 'miter'
  }
  for (const strand of cutSpine(spine, head, tail)) line(brush, `${ink}30`, 0.7, strand)
  ctx.restore()
  const isUpright = snake.heading === 'up' || snake.heading === 'down'
  for (const { x, y } of pointsAt(spine, head)) {
    for (const side of [-0.16, 0.16]) disc(brush, `${ink}90`, isUpright ? x + side : x, isUpright ? y : y + side, 0.1)
  }
}
