import type { Brush } from './brush'

export function paintGround({ ctx, theme, board }: Brush): void {
  ctx.fillStyle = theme.ground[0]
  ctx.fillRect(0, 0, board.width, board.height)
  ctx.fillStyle = theme.ground[1]
  for (let y = 0; y < board.height; y++) {
    for (let x = y % 2; x < board.width; x += 2) ctx.fillRect(x, y, 1, 1)
  }
}
