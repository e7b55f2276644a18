// A mown lawn with clipped hedges, inside a brick wall.
import { circle, filled, rectangle, square, stroked } from '../drawing'
import { LIGHT, SHADE, type Land } from './land'

const LEAVES = [
  stroked('M-5-4q1.5 2.2 3.4 0M1.6 0q1.5 2.2 3.4 0', SHADE, 1.2),
  stroked('M1-5q1.6-1.8 3.4 0', LIGHT, 1.2),
]
const MORE_LEAVES = [
  stroked('M1-4q1.5 2.2 3.4 0M-4.5 1q1.5 2.2 3.4 0', SHADE, 1.2),
  stroked('M-5-4q1.6-1.8 3.4 0', LIGHT, 1.2),
]

const brick = (tint: string) => [
  filled(rectangle(-20, -10, 40, 20), '#3a120a80'),
  filled(rectangle(-18.8, -9, 37.6, 18, 3), '#ffb08050'),
  filled(rectangle(-18.8, -9, 37.6, 14, 3), tint),
  stroked('M-14-4.5h15', LIGHT, 2),
]

export const garden: Land = {
  earth: '#3f8a1e',
  floor: ({ light, shade }) => ({
    litter: [
      [filled('M-3.5 3l-1-4.5 2.6 3L-.6-3.5 1 1.5l2.6-3.2L3 3z', shade)],
      [stroked('M-2 2l-.8-3M1 2l.6-3.6', shade, 1.1)],
      [stroked('M-2 2l-.8-3M1 2l.6-3.6', light, 1.1)],
      [filled(circle(0, -1.6, 1.1) + circle(1.6, 0, 1.1) + circle(0, 1.6, 1.1) + circle(-1.6, 0, 1.1), light)],
    ],
    share: 0.2,
  }),
  wall: {
    corner: 0.25,
    edge: 'tufted',
    trims: [
      LEAVES,
      MORE_LEAVES,
      LEAVES,
      MORE_LEAVES,
      [...LEAVES, filled(circle(-3.5, 1, 1.4) + circle(4, -3.5, 1.1), '#fff3c4')],
    ],
  },
  frame: {
    length: 40,
    pieces: ['#ff8a5070', '#ff9d6690', '#ff7a4558', '#ff8a5078', '#ffab7080'].map(brick),
    post: [
      filled(square(10, 0), '#b9a888'),
      filled(rectangle(-10, -10, 20, 15), '#eadfc4'),
      filled(circle(0, -1, 4), '#cdbd9c'),
    ],
  },
}
