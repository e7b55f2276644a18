import type { Portal } from '../../../shared/rules/items/portal'
import { boardOf } from '../../../shared/rules/setup'
import { blend, disc, line, TURN, type Brush } from '../brush'
import { cellSprite } from '../sprite'
import type { ItemArt } from './art'

const DEPTHS = '#140f2e'

/** A whirlpool that the snake slides into. Twins share a colour and a number of arms. */
function paintPortal(brush: Brush, pair: number): void {
  const colour = brush.theme.skins[3 - 2 * (pair % 2)].body
  disc(brush, `${colour}38`, 0, 0, 0.86)
  for (let ring = 0; ring < 5; ring++) disc(brush, blend(colour, DEPTHS, ring / 4), 0, 0, 0.66 - 0.1 * ring)
  const arms = 3 + 2 * pair
  for (let arm = 0; arm < arms; arm++) {
    const spiral = Array.from({ length: 9 }, (_, along) => {
      const [angle, reach] = [(arm * TURN) / arms + along * 0.3, 0.14 + along * 0.072]
      return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) }
    })
    line(brush, blend(colour, '#ffffff', 0.75), 0.075, spiral)
  }
}

export const portalArt: ItemArt<Portal> = ({ cell, pair }, view) => [
  cellSprite(
    boardOf(view.setup),
    cell,
    `portal ${pair}`,
    (brush) => {
      // On a stage other things lie close beside it.
      if (view.stage) brush.ctx.scale(0.78, 0.78)
      paintPortal(brush, pair)
    },
    'air',
  ),
]
