// What shows the way in an arena that may be dark.
import type { BoardView } from '../../../shared/play/board-view'
import { DIRECTIONS, neighbour, type Board, type Cell } from '../../../shared/rules/board'
import { boardOf } from '../../../shared/rules/setup'
import { arc, areaAround, areaOfBoard, centreOf, disc, paintAt, TURN, type Brush } from '../brush'
import { INK, inTheme } from '../drawing'
import { glideEndOf, type Motion } from '../motion'
import type { Sprite } from '../sprite'
import { stepAt } from './art'

/** For animations that are large and slow. */
export const SLOW_FRAME_MS = 50
const ROCK_IN_DARK = '#2a2552'

/** Runs `paint` so that its dim colours show over the darkness, and change nothing that is lit. */
export function paintInDark({ ctx }: Brush, paint: () => void): void {
  ctx.save()
  ctx.globalCompositeOperation = 'lighten'
  paint()
  ctx.restore()
}

/** The shapes of those solid cells, faintly, wherever the light does not reach. */
export function solidsInDark(board: Board, cells: readonly Cell[]): Sprite {
  const solids = new Set<Cell | undefined>(cells)
  const blocks = cells.map((cell) => {
    const isOpen = DIRECTIONS.map((side) => !solids.has(neighbour(board, cell, side)))
    return { ...centreOf(board, cell), corners: isOpen.map((open, side) => (open && isOpen.at(side - 1) ? 0.28 : 0)) }
  })
  return {
    layer: 'news',
    key: `solids ${cells.join()}`,
    area: areaOfBoard(board),
    paint: (brush) =>
      paintInDark(brush, () => {
        const { ctx, theme } = brush
        ctx.fillStyle = inTheme(ROCK_IN_DARK, theme)
        for (const { x, y, corners } of blocks) {
          ctx.beginPath()
          ctx.roundRect(x - 0.5, y - 0.5, 1, 1, corners)
          ctx.fill()
        }
      }),
  }
}

/** A soft light at the origin. */
export function paintGlow(brush: Brush, colour: string, radius: number): void {
  for (const share of [1, 0.78, 0.56]) disc(brush, inTheme(`${colour}30`, brush.theme), 0, 0, share * radius)
}

/** A pulsing ring round the thing to go for. `paint` adds to it, about the cell's centre. */
export function beaconSprite(view: BoardView, motion: Motion, cell: Cell, paint?: (brush: Brush) => void): Sprite {
  const at = centreOf(boardOf(view.setup), cell)
  return {
    layer: view.light === undefined ? 'tubes' : 'news',
    area: areaAround(at, 1.3),
    movesUntil: glideEndOf(motion),
    frameMs: SLOW_FRAME_MS,
    paint: (brush, now) =>
      paintAt(brush, at, () => {
        const radius = 0.82 + 0.1 * Math.sin(stepAt(view, motion, now))
        paintGlow(brush, '#ffd84a', radius + 0.3)
        arc(brush, inTheme(`${INK}70`, brush.theme), 0.15, radius, 0, TURN)
        arc(brush, inTheme('#ffe98a', brush.theme), 0.09, radius, 0, TURN)
        paint?.(brush)
      }),
  }
}

/** Rays that fan out from the origin, in those colours by turns. */
export function paintRays({ ctx, theme }: Brush, colours: string[], count: number, reach: number, turn: number): void {
  for (let ray = 0; ray < count; ray++) {
    const angle = turn + (ray * TURN) / count
    ctx.fillStyle = inTheme(colours[ray % colours.length], theme)
    ctx.beginPath()
    ctx.moveTo(0, 0)
    ctx.arc(0, 0, reach, angle, angle + (0.55 * TURN) / count)
    ctx.fill()
  }
}
