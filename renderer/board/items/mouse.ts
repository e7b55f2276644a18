import { DIRECTIONS, neighbour } from '../../../shared/rules/board'
import type { Mouse } from '../../../shared/rules/items/mouse'
import { boardOf } from '../../../shared/rules/setup'
import { cased, circle, filled, INK, outlined, paintStanding, type Drawing } from '../drawing'
import { slidingSprite, stillSprite, type ItemArt } from './art'

export const MOUSE: Drawing = [
  ...cased('M-6 0q-3-3-3.6 0t.6 4.5', '#ffb3c2', 0.9),
  outlined('M9.6 0Q5-5.6-1.5-5.6T-7.5 0-1.5 5.6 9.6 0z', '#e9e4de'),
  outlined(circle(1, -5.6, 3.3) + circle(1, 5.6, 3.3), '#ffb3c2'),
  filled(circle(5, -1.6, 1) + circle(5, 1.6, 1) + circle(9.4, 0, 1.4), INK),
]

/** Two pairs, going right. */
const PAWS: Drawing = [{ path: circle(-4, -3, 1.7) + circle(3, 3, 1.7), fill: '#ffffff', stroke: INK, width: 1 }]

/** A mouse faces the way that it will run, with paw prints to show where. */
export const mouseArt: ItemArt<Mouse> = (item, view, motion) => {
  const { cell, means, moved } = item
  const way = means ?? moved?.way ?? DIRECTIONS[cell % 4]
  const next = means && neighbour(boardOf(view.setup), cell, means)
  return [
    slidingSprite(view, item, motion, `mouse ${way}`, (brush) => paintStanding(brush, MOUSE, way)),
    ...(next === undefined ? [] : [stillSprite(view, next, 'paws', 'ground', PAWS, means)]),
  ]
}
