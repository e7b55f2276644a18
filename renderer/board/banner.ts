import type { Board } from '../../shared/rules/board'
import { blend, label, SHADOW, textWidth, unitOf, type Brush } from './brush'
import {
  filled,
  INK,
  outline,
  outlined,
  paintDrawing,
  paintOnce,
  rectangle,
  stroked,
  UNITS,
  type Drawing,
} from './drawing'
import { starDrawing } from './items/star'

/** The height of a banner's ribbon, in cells. It keeps its size on screen whatever the cells' size. */
export const bannerHeightOn = (board: Board): number => 2.2 * unitOf(board)

/** A ribbon that is 20 units high and reaches `reach` to each side, with its ends folded behind it. */
function ribbon(reach: number, colour: string): Drawing {
  const body = rectangle(-reach, -10, 2 * reach, 20, 3)
  const ends = [-1, 1].map(
    (side) => `M${side * (reach - 8)}-4H${side * (reach + 13)}l${-side * 5} 9 ${side * 5} 9H${side * (reach - 8)}z`,
  )
  return [
    filled(rectangle(-reach + 1, -6, 2 * reach, 20, 3), SHADOW.colour),
    { ...outlined(ends.join(''), blend(colour, '#7a3a00', 0.3)), width: 1 },
    filled(body, colour),
    filled(rectangle(-reach, 6, 2 * reach, 4), '#7a3a0030'),
    stroked(`M${4 - reach}-7H${reach - 4}`, '#ffffff90', 1.2),
    { ...outline(body), width: 1 },
  ]
}

/** Words between two stars, on a ribbon about the origin that is as long as they need. */
export function paintBanner(brush: Brush, text: string, colour: string): void {
  const { ctx, board } = brush
  const height = bannerHeightOn(board)
  const size = 0.52 * height
  const reach = (UNITS * textWidth(brush, text, size)) / height / 2 + 20
  ctx.save()
  ctx.scale(height, height)
  paintOnce(brush, ribbon(reach, colour))
  for (const side of [-1, 1]) {
    ctx.save()
    ctx.translate((side * (reach - 10)) / UNITS, 0)
    ctx.scale(0.62, 0.62)
    paintDrawing(brush, starDrawing('#ffffff'))
    ctx.restore()
  }
  ctx.restore()
  label(brush, text, { x: 0, y: 0 }, size, brush.theme.pieces === 'dotted' ? brush.theme.food : INK)
}
