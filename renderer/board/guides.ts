import type { GameView } from '../../shared/contract/view'
import { neighbour, type Board, type Cell } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import { areaAlong, centreOf, disc } from './brush'
import { circle, filled, outlined, type Drawing } from './drawing'
import { during } from './falling'
import { stillSprite } from './items/art'
import { timesOfFall, type Motion } from './motion'
import type { Sprite } from './sprite'

const POINTER: Drawing = [
  filled(circle(0, 0, 9.5), '#ffe98a90'),
  outlined('M-6-2.5h5.5V-7L8 0-.5 7V2.5H-6z', '#ffcf3f'),
]

/** An arrow before the head, once the snake is where the hint is for. */
export function hintSprites(view: GameView, motion: Motion): Sprite[] {
  const { hint, steps, snakes } = view
  const cell =
    hint?.way && hint.steps === steps ? neighbour(boardOf(view.setup), snakes[0].cells[0], hint.way) : undefined
  if (cell === undefined) return []
  const arrow = stillSprite(view, cell, 'hint', 'news', POINTER, hint!.way)
  const { fell, landsAt } = timesOfFall(motion, snakes[0].cells[0])
  return [fell > 0 ? during(arrow, landsAt) : arrow]
}

/** The autopilot's plan, as a trail of stepping stones that grow smaller toward the food. */
export function routeSprite(board: Board, cells: Cell[]): Sprite {
  const points = cells.map((cell) => centreOf(board, cell))
  return {
    layer: 'ground',
    area: areaAlong(points, 0.5),
    paint(brush) {
      const { gold } = brush.theme.ui
      points.forEach(({ x, y }, index) => {
        disc(brush, `${gold}22`, x, y, 0.3)
        disc(brush, gold, x, y, 0.08 + 0.08 / (1 + index / 6))
      })
    },
  }
}
