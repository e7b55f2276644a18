import { starLifetime, starWorth, type Star } from '../../../shared/rules/items/star'
import { boardOf } from '../../../shared/rules/setup'
import { areaAround, centreOf, label, star, TURN, unitOf } from '../brush'
import { cellSprite } from '../sprite'
import type { ItemArt } from '.'

/** A star in a ring that runs out, with its worth beside it. */
export const starArt: ItemArt<Star> = (item, view) => {
  const board = boardOf(view.setup)
  const left = (item.until - view.steps) / starLifetime(view.setup)
  const unit = unitOf(board)
  const { x, y } = centreOf(board, item.cell)
  const gap = 0.75 + 0.5 * unit
  const tag = { x: Math.min(Math.max(x, unit), board.width - unit), y: y > gap + unit ? y - gap : y + gap }
  return [
    cellSprite(board, item.cell, `star ${left}`, (brush) => {
      const { ctx, theme } = brush
      star(brush, '#ffcf3f', '#5c3d00', 5, 0.5)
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
        label(brush, String(starWorth(item, view)), tag, 0.7 * unit, brush.theme.ui.gold, brush.theme.ui.surface),
    },
  ]
}
