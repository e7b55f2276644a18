import { neighbour } from '../../../shared/rules/board'
import type { Beat, Prowler } from '../../../shared/rules/items/prowler'
import { boardOf } from '../../../shared/rules/setup'
import { cased, circle, filled, INK, outlined, paintDrawing, stroked, type Drawing } from '../drawing'
import { slidingSprite, spokes, stillSprite, type ItemArt } from './art'

export const BEETLE: Drawing = [
  ...cased('M-4-5l-3-5M0-5v-5.5M-4 5l-3 5M0 5v5.5M5-3q5-5 7.5-1.5M5 3q5 5 7.5 1.5', '#ff8a5c', 1.3),
  outlined(circle(4, 0, 4.6), '#3a3240'),
  outlined('M3-5.5Q-10-10-10.5 0T3 5.5z', '#ff6a3d'),
  stroked('M-10 0H3M-5-6.3v12.6M-1-6.3v12.6', INK, 1.3),
  filled(circle(5.6, -2, 1.3) + circle(5.6, 2, 1.3), '#fff36b'),
]

const NEXT_MOVE: Drawing = [outlined('M-3-5l7 5-7 5z', '#ff6a3d')]

export const prowlerArt: ItemArt<Prowler> = (item, view, motion) => {
  const way = item.round[item.next]
  const next = neighbour(boardOf(view.setup), item.cell, way)!
  const facing = item.moved?.at === view.steps && motion.glide ? item.moved.way : way
  return [
    stillSprite(view, next, 'next move', 'ground', NEXT_MOVE, way),
    slidingSprite(view, item, motion, `prowler ${facing}`, (brush) => paintDrawing(brush, BEETLE, facing)),
  ]
}

export const beatArt: ItemArt<Beat> = ({ cell, links }, view) => [
  stillSprite(view, cell, `beat ${links.join()}`, 'floor', [
    stroked(spokes(links, 10), '#c98a55', 1.6),
    filled(circle(0, 0, 2.4), '#c98a55'),
  ]),
]
