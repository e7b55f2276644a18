import type { Portal } from '../../../shared/rules/items/portal'
import { boardOf } from '../../../shared/rules/setup'
import { blend, TURN } from '../brush'
import { circle, filled, outline, outlined, paintDrawing, stroked, type Drawing } from '../drawing'
import { cellSprite } from '../sprite'
import type { ItemArt } from './art'

const DEPTHS = '#140f2e'
const COLOURS = ['#c262e8', '#3f9bf5']

function spiral(from: number): string {
  const points = Array.from({ length: 9 }, (_, along) => {
    const [angle, reach] = [from + along * 0.26, 2.4 + along * 0.65]
    return `${(reach * Math.cos(angle)).toFixed(2)} ${(reach * Math.sin(angle)).toFixed(2)}`
  })
  return `M${points.join('L')}`
}

/** A whirlpool that the snake slides into. Twins share a colour and a number of arms. */
export function portalDrawing(pair: number): Drawing {
  const colour = COLOURS[pair % COLOURS.length]
  const arms = Array.from({ length: 3 + 2 * pair }, (_, arm) => spiral((arm * TURN) / (3 + 2 * pair)))
  return [
    outlined(circle(0, 0, 9.4), colour),
    ...[0.35, 0.7, 1].map((depth) => filled(circle(0, 0, 9 - 6 * depth), blend(colour, DEPTHS, depth))),
    stroked(arms.join(''), blend(colour, '#ffffff', 0.75), 1.3),
    outline(circle(0, 0, 9.4)),
  ]
}

/** Where cells are small and a portal stands alone, it overflows its cell to be seen. */
const ROOMY = { side: 20, scale: 1.3 }

export const portalArt: ItemArt<Portal> = ({ cell, pair }, view) => [
  cellSprite(
    boardOf(view.setup),
    cell,
    `portal ${pair}`,
    (brush) => {
      if (!view.stage && view.width >= ROOMY.side) brush.ctx.scale(ROOMY.scale, ROOMY.scale)
      paintDrawing(brush, portalDrawing(pair))
    },
    'air',
  ),
]
