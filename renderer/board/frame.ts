import { box, unitOf, type Brush } from './brush'

/** A band round the cells, from `from` to `to` cells beyond them. */
function paintBand(brush: Brush, colour: string, from: number, to: number): void {
  const { width, height } = brush.board
  for (const y of [-to, height + from]) box(brush, colour, -to, y, width + 2 * to, to - from)
  for (const x of [-to, width + from]) box(brush, colour, x, -from, to - from, height + 2 * from)
}

/** A solid line where the edge kills, and a dashed one where it wraps. `margin` is in cells. */
export function paintFrame(brush: Brush, margin: number): void {
  const { ctx, board, theme } = brush
  const unit = unitOf(board)
  paintBand(brush, theme.ui.backdrop, 0, margin)
  if (!board.wraps) return paintBand(brush, theme.ui.frame, 0, theme.isGarden ? margin : 0.35 * unit)
  const gap = 0.175 * unit
  ctx.lineCap = 'butt'
  ctx.lineWidth = 0.15 * unit
  ctx.strokeStyle = theme.ui.onBackdrop
  ctx.setLineDash([0.45 * unit, 0.3 * unit])
  ctx.strokeRect(-gap, -gap, board.width + 2 * gap, board.height + 2 * gap)
}
