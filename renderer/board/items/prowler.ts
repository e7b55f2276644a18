import { neighbour, type Direction } from '../../../shared/rules/board'
import type { Beat, Prowler } from '../../../shared/rules/items/prowler'
import { boardOf } from '../../../shared/rules/setup'
import { cased, circle, filled, outline, outlined, paintStanding, stroked, type Drawing } from '../drawing'
import { slidingSprite, spokes, stillSprite, type ItemArt } from './art'

const LEGS = 'M-5-5l-2-3.5M-1-5v-4M-5 5l-2 3.5M-1 5v4M6-2.5q1.5-4 3.6-3.5M6 2.5q1.5 4 3.6 3.5'

export const BEETLE: Drawing = [
  ...cased(LEGS, '#ff9a1f', 0.8),
  outlined(circle(4, 0, 4.3), '#4a4052'),
  outlined('M3-5Q-9-9.5-9.4 0T3 5z', '#ff9a1f'),
  outline('M-9.4 0H3M-5-6.2v12.4M-1-6.2v12.4'),
  filled(circle(5.6, -1.8, 1.3) + circle(5.6, 1.8, 1.3), '#fff36b'),
]

const NEXT_MOVE: Drawing = [outlined('M-3-5l7 5-7 5z', '#ff9a1f')]

/** A cell of a beetle's path, which goes on to those sides. */
export const beatDrawing = (links: readonly Direction[]): Drawing => [stroked(spokes(links, 5), '#a8623ab0', 2.4)]

export const prowlerArt: ItemArt<Prowler> = (item, view, motion) => {
  const way = item.round[item.next]
  const next = neighbour(boardOf(view.setup), item.cell, way)!
  const facing = item.moved?.at === view.steps && motion.glide ? item.moved.way : way
  return [
    stillSprite(view, next, 'next move', 'ground', NEXT_MOVE, way),
    slidingSprite(view, item, motion, `prowler ${facing}`, (brush) => paintStanding(brush, BEETLE, facing)),
  ]
}

export const beatArt: ItemArt<Beat> = ({ cell, links }, view) => [
  stillSprite(view, cell, `beat ${links.join()}`, 'floor', beatDrawing(links)),
]
