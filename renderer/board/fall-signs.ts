// Effects that tell of a fall which the snake itself does not show: one that was refused, or one that the theme does not animate.
import type { BoardView, PlayEvent, SnakeView } from '../../shared/play/board-view'
import { neighbour, type Cell } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import { areaAlong, centreOf, clamp, easeOut, line, paintAt } from './brush'
import { outlined, paintDrawing } from './drawing'
import type { Effect } from './effects'

const DANGER = '#ff5a4a'
const DOWN_ARROW = 'M-2.8-7h5.6v6H7L0 7-7-1h4.2z'

/** Nothing was hit, so a refused fall has an arrow that drops, in place of a bump's star. */
export function fallWarning(
  view: BoardView,
  { direction, cause }: Extract<PlayEvent, { type: 'bumped' }>,
  withMotion: boolean,
): Effect {
  const board = boardOf(view.setup)
  const onward = (cell: Cell) => neighbour(board, cell, direction) ?? cell
  const ahead = onward(view.snakes[0].cells[0])
  const losesCrateAhead =
    cause === 'lostCrate' && view.items.some(({ kind, cell }) => kind === 'crate' && cell === ahead)
  const at = centreOf(board, losesCrateAhead ? onward(ahead) : ahead)
  return {
    durationMs: 520,
    area: areaAlong([at], 1),
    paint(brush, share) {
      brush.ctx.globalAlpha = Math.min(1, 4 * (1 - share))
      paintAt(brush, { x: at.x, y: at.y + (withMotion ? 0.4 * easeOut(share) - 0.2 : 0) }, () =>
        paintDrawing(brush, [outlined(DOWN_ARROW, DANGER)]),
      )
    },
  }
}

/** The snake as the refused step would have left it, and its fall from there. */
export function fallGhost(
  view: BoardView,
  { cells, fell }: Pick<SnakeView, 'cells' | 'fell'>,
  withMotion: boolean,
): Effect {
  const board = boardOf(view.setup)
  const landed = cells.map((cell) => centreOf(board, cell))
  const raised = (by: number) => landed.map(({ x, y }) => ({ x, y: y - by }))
  // A portal may lie between two cells.
  const links = landed.flatMap(({ x, y }, index) => {
    const next = landed.at(index + 1)
    return next && Math.abs(next.x - x) + Math.abs(next.y - y) === 1 ? index : []
  })
  return {
    durationMs: 1100,
    area: areaAlong([...landed, ...raised(fell)], 0.6),
    paint(brush, share) {
      const { ctx } = brush
      const fallen = withMotion ? clamp((share - 0.3) / 0.4, 0, 1) ** 2 : 0
      const points = raised(fell * (1 - fallen))
      ctx.globalAlpha = 0.55 * Math.min(1, 5 * (1 - share))
      ctx.strokeStyle = DANGER
      ctx.lineWidth = 0.62
      ctx.beginPath()
      for (const index of links) {
        ctx.moveTo(points[index].x, points[index].y)
        ctx.lineTo(points[index + 1].x, points[index + 1].y)
      }
      ctx.stroke()
    },
  }
}

/** Still streaks above a snake that is drawn only where it landed, which say where it came from. */
export function fallTrail(view: BoardView): Effect[] {
  const { cells, fell } = view.snakes[0]
  if (fell === 0) return []
  const streaks = cells
    .filter((cell) => !cells.includes(cell - view.width))
    .map((cell) => centreOf(boardOf(view.setup), cell))
    .map(({ x, y }) => [0.3 + fell, 0.65].map((up) => ({ x, y: y - up })))
  return [
    {
      durationMs: 450,
      layer: 'tubes',
      area: areaAlong(streaks.flat(), 0.5),
      paint(brush, share) {
        brush.ctx.globalAlpha = 0.5 * (1 - share)
        for (const streak of streaks) line(brush, brush.theme.ui.text, 0.1, streak)
      },
    },
  ]
}
