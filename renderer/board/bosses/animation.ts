// Places, sizes and times for a boss's moving parts.
import type { BoardView } from '../../../shared/play/board-view'
import type { Hazard } from '../../../shared/rules/items/boss'
import { boardOf } from '../../../shared/rules/setup'
import { centreOf, clamp, mix, paintAt, type Brush, type Point } from '../brush'
import { paintDrawing, type Drawing } from '../drawing'
import { progressOf, type Motion } from '../motion'

export const between = (from: Point, to: Point, share: number): Point => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
})

/** Where the player's head is drawn as it glides, or the cell so many behind it. */
export function headAt(view: BoardView, motion: Motion, now: number, behind = 0): Point {
  const [from, to] = [motion.glide?.from ?? view, view].map(({ snakes }) =>
    centreOf(boardOf(view.setup), snakes[0].cells[behind]),
  )
  return between(from, to, progressOf(motion, now))
}

/** How far `value` has got from one bound to the other, from 0 to 1. */
export const shareOf = (value: number, from: number, to: number): number => clamp((value - from) / (to - from), 0, 1)

/** Rises from 0 to 1 and falls back, as `share` goes from 0 to 1. */
export const hump = (share: number): number => Math.sin(Math.PI * clamp(share, 0, 1))

export function paintPiece(brush: Brush, drawing: Drawing, at: Point, size = 1, angle = 0): void {
  paintAt(brush, at, () => {
    brush.ctx.rotate(angle)
    brush.ctx.scale(size, size)
    paintDrawing(brush, drawing)
  })
}

export const hazardsOf = ({ items }: BoardView, look: string): Hazard[] =>
  items.filter((item): item is Hazard => item.kind === 'hazard' && item.look === look)
