import type { BoardView } from '../../shared/play/board-view'
import { isHole } from '../../shared/rules/game'
import { centreOf, disc, type Brush } from './brush'
import type { Pose } from './pose'
import { skinOf } from './skins'
import { piecesOf } from './spine'

/** A body with holes: a bead on each cell that is solid, on a thread that a head can cross. */
export function paintBeads(brush: Brush, view: BoardView, { snake, spine }: Pose, head: number, tail: number): void {
  const { ctx, board } = brush
  const skin = skinOf(brush.theme, snake)
  ctx.beginPath()
  for (const [from, to] of piecesOf(spine, [head, tail])) {
    ctx.moveTo(from.x, from.y)
    ctx.lineTo(to.x, to.y)
  }
  ctx.strokeStyle = skin.body
  ctx.lineWidth = 0.12
  ctx.stroke()
  snake.cells.forEach((cell, index) => {
    if (index === 0 || isHole(view, cell)) return
    const { x, y } = centreOf(board, cell)
    disc(brush, skin.outline, x, y, 0.48)
    disc(brush, skin.body, x, y, 0.42)
    disc(brush, skin.marking, x, y, 0.15)
  })
}
