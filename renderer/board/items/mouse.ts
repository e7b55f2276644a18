import { DIRECTIONS, neighbour } from '../../../shared/rules/board'
import type { Mouse } from '../../../shared/rules/items/mouse'
import { boardOf } from '../../../shared/rules/setup'
import { cased, circle, filled, INK, outlined, paintDrawing, type Drawing } from '../drawing'
import { slidingSprite, stillSprite, type ItemArt } from './art'

export const MOUSE: Drawing = [
  ...cased('M-7 0q-4-4-5 1t-3 1', '#ffb3c2', 1),
  outlined('M11.5 0Q6-6.5-2-6.5T-9 0-2 6.5 11.5 0z', '#e9e4de'),
  outlined(circle(1.5, -6.2, 3.6) + circle(1.5, 6.2, 3.6), '#ffb3c2'),
  filled(circle(6, -1.9, 1.1) + circle(6, 1.9, 1.1) + circle(11.3, 0, 1.5), INK),
]

/** Two pairs, going right. */
const PAWS: Drawing = [{ path: circle(-4, -3, 1.7) + circle(3, 3, 1.7), fill: '#ffffff', stroke: INK, width: 1 }]

/** A mouse faces the way that it will run, with paw prints to show where. */
export const mouseArt: ItemArt<Mouse> = (item, view, motion) => {
  const { cell, means, moved } = item
  const way = means ?? moved?.way ?? DIRECTIONS[cell % 4]
  const next = means && neighbour(boardOf(view.setup), cell, means)
  return [
    slidingSprite(view, item, motion, `mouse ${way}`, (brush) => paintDrawing(brush, MOUSE, way)),
    ...(next === undefined ? [] : [stillSprite(view, next, 'paws', 'ground', PAWS, means)]),
  ]
}
