import type { GameView } from '../../shared/contract/view'
import { neighbour, type Board, type Cell } from '../../shared/rules/board'
import { isPuzzle } from '../../shared/rules/game'
import type { Item } from '../../shared/rules/items'
import { boardOf } from '../../shared/rules/setup'
import { areaAlong, areaAround, centreOf, disc } from './brush'
import { cased, circle, filled, INK, outlined, type Drawing } from './drawing'
import { during } from './falling'
import { itemSprites } from './items'
import { stillSprite } from './items/art'
import { STILL, timesOfFall, type Motion } from './motion'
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

const TARGET: Drawing = cased(`${circle(0, 0, 9)}M0-12v5M0 12V7M-12 0h5M12 0H7`, '#ffcf3f', 1.8)

/** Marks the cell that was clicked. */
export const destinationSprites = (view: GameView): Sprite[] =>
  view.destination === undefined ? [] : [stillSprite(view, view.destination, 'destination', 'air', TARGET)]

const WORTH_SHOWING: Item['kind'][] = ['exit', 'mark', 'poison', 'arrow', 'portal']
const INSET = { radius: 0.29, scale: 0.5 }

/** In a puzzle, what lies under the body or a crate shows through a small window. A crate has its own sign for a cross. */
export function coveredSprites(view: GameView): Sprite[] {
  if (!isPuzzle(view) || view.outcome) return []
  const body = new Set(view.snakes.flatMap(({ cells }) => cells.slice(1)))
  const crates = new Set(view.items.flatMap(({ kind, cell }) => (kind === 'crate' ? cell : [])))
  const isCovered = ({ kind, cell }: Item) => body.has(cell) || (crates.has(cell) && kind !== 'mark')
  return view.items
    .filter((item) => WORTH_SHOWING.includes(item.kind) && isCovered(item))
    .map((item) => {
      const centre = centreOf(boardOf(view.setup), item.cell)
      const parts = itemSprites(item, view, STILL).filter(({ layer }) => layer !== 'tubes')
      return {
        layer: 'numbers',
        area: areaAround(centre, 0.5),
        paint(brush) {
          disc(brush, INK, centre.x, centre.y, INSET.radius + 0.03)
          disc(brush, brush.theme.ui.surface, centre.x, centre.y, INSET.radius)
          const shift = 1 - INSET.scale
          brush.ctx.save()
          brush.ctx.transform(INSET.scale, 0, 0, INSET.scale, shift * centre.x, shift * centre.y)
          for (const part of parts) part.paint(brush, 0)
          brush.ctx.restore()
        },
      }
    })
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
