// A meadow of clover in dappled sun, with bushes in blossom, inside a fence of logs.
import { circle, ellipse, filled, outlined, rectangle, square, stroked } from '../drawing'
import { LIGHT, SHADE, type WorldLand } from './land'

const LEAVES = [filled('M-6-3q1.5-4 5-2.5-1.5 4-5 2.5z', LIGHT), filled('M1 0q3.5-2.5 5.5 1-3.5 2.5-5.5-1z', SHADE)]
const blossom = (x: number, y: number) => [
  filled(
    circle(x - 1.2, y, 1.2) + circle(x + 1.2, y, 1.2) + circle(x, y - 1.2, 1.2) + circle(x, y + 1.2, 1.2),
    '#ffd9e6',
  ),
  filled(circle(x, y, 0.8), '#f2799f'),
]
const LOG = [filled(rectangle(-45, -7, 90, 4), '#ffffff30'), filled(rectangle(-45, 4, 90, 6), SHADE)]

export const orchard: WorldLand = {
  earth: '#6a8a14',
  floor: ({ light, shade }) => ({
    litter: [
      [filled(circle(0, -1.8, 1.6) + circle(-1.8, 0.9, 1.6) + circle(1.8, 0.9, 1.6), shade)],
      [filled('M-3.5 2Q-3-3 3.5-2.5 3 3-3.5 2z', shade)],
      [filled(ellipse(-1, 0, 4.2, 2.6) + ellipse(4, 3.6, 1.8, 1.1), light)],
      [stroked('M-2.5 2l-1-3.5M0 2v-5M2.5 2l1-3.5', shade, 0.9)],
    ],
    share: 0.42,
  }),
  wall: {
    corner: 0.29,
    edge: 'tufted',
    trims: [[...LEAVES, ...blossom(3, -4)], [...LEAVES, ...blossom(-3, 1)], LEAVES],
  },
  frame: {
    length: 90,
    pieces: [
      [...LOG, stroked('M-38 0h26M8 1h9M26-1h12', SHADE, 1.6), stroked(ellipse(-2, 0, 5, 2.6), SHADE, 1.6)],
      [
        ...LOG,
        stroked('M-40 1h18M16 0h24', SHADE, 1.6),
        filled(rectangle(-9, -10, 18, 20), '#4a2c12'),
        stroked('M-4-8l-2 16M1-8l-2 16M6-8L4 8', '#e8cf94', 3.6),
      ],
    ],
    post: [
      filled(square(10, 0), '#5a3819'),
      filled(circle(0, 0, 8), '#ecc88a'),
      stroked(circle(0, 0, 4.6) + circle(0, 0, 1), '#b98a4e', 1.4),
    ],
  },
  landmark: [
    outlined('M-2 2h4l1 10h-6z', '#8a5a30'),
    outlined('M-7 4a6 6 0 0 1-2-10 7 7 0 0 1 9-6 7 7 0 0 1 9 6 6 6 0 0 1-2 10z', '#6fae3f'),
    filled(circle(-5, -3, 1.7) + circle(2, -7, 1.7) + circle(5, 0, 1.7), '#e5412f'),
  ],
}
