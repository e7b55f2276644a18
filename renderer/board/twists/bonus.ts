import { boardOf } from '../../../shared/rules/setup'
import { bonusLeft, bonusWorth } from '../../../shared/rules/twists/bonus'
import { areaAround, centreOf, label, TURN, unitOf } from '../brush'
import { cellSprite, type Sprite } from '../sprite'
import type { Look } from './look'
import { paintPickup } from './plain'

/** A star in a ring that runs out, with its worth beside it. */
export const bonus: Look = {
  spritesOf: (items, view) =>
    items.flatMap((item): Sprite[] => {
      const board = boardOf(view.setup)
      const left = bonusLeft(view, item)
      const unit = unitOf(board)
      const { x, y } = centreOf(board, item.cell)
      const gap = 0.75 + 0.5 * unit
      const tag = { x: Math.min(Math.max(x, unit), board.width - unit), y: y > gap + unit ? y - gap : y + gap }
      return [
        cellSprite(board, item.cell, `bonus ${left}`, (brush) => {
          const { ctx, theme } = brush
          paintPickup(brush)
          ctx.strokeStyle = theme.ui.gold
          ctx.lineWidth = 0.14
          ctx.beginPath()
          ctx.arc(0, 0, 0.68, -TURN / 4, TURN * (left - 1 / 4))
          ctx.stroke()
        }),
        {
          layer: 'air',
          area: areaAround(tag, 1.5 * unit),
          paint: (brush) =>
            label(brush, String(bonusWorth(view, item)), tag, 0.7 * unit, brush.theme.ui.gold, brush.theme.ui.surface),
        },
      ]
    }),
}
