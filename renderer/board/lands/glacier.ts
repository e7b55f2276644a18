// Drifted snow with frosted crags, inside a wall of frozen blocks. The floor is lilac and matt, since the Ice twist is cyan and glints.
import { circle, ellipse, filled, outlined, rectangle, spikes, square, stroked } from '../drawing'
import { LIGHT, SHADE, type WorldLand } from './land'

const SNOW = '#f4f8ff'
const block = (snow: string) => [
  filled(rectangle(-24, 5, 48, 5), SHADE),
  stroked('M8 5l5-7M15 4l2-3', LIGHT, 2),
  stroked('M-23-10v20', '#14265a70', 1.8),
  filled(snow, SNOW),
]

export const glacier: WorldLand = {
  earth: '#6a70d0',
  floor: ({ light, shade }) => ({
    litter: [
      [filled('M-6 2Q-2-3.5 2 0 4-1.2 6 2 3 .4 1.5 1.8-2-1-6 2z', shade)],
      [filled('M-5 1.5Q0-3.5 5 1.5 0-.8-5 1.5z', shade)],
      [filled(circle(-2.5, 1, 0.8) + circle(1, -2, 0.6) + circle(2.5, 2, 0.9), shade)],
      [filled(ellipse(-2.5, 2, 1.4, 0.8) + ellipse(0, -0.5, 1.4, 0.8) + ellipse(3.5, -1, 1.4, 0.8), shade)],
      [filled(spikes(4, 0.7, 2.6), light)],
    ],
    share: 0.5,
  }),
  wall: {
    corner: 0.18,
    edge: 'jagged',
    cap: SNOW,
    trims: [
      [filled('M-7-3.5h7L-7 4z', LIGHT), stroked('M2 3l4-4', SHADE, 1)],
      [filled('M7-3v8H-1z', SHADE), stroked('M-6 2l4-4', LIGHT, 1.2)],
      [filled('M-5 4.5L0-3l1 7.5z', LIGHT), filled('M0-3l6 7.5H1z', SHADE)],
    ],
  },
  frame: {
    length: 48,
    pieces: [
      block('M-24.5-10h49v6q-5 4-10 0t-11 1-12-1-16 0z'),
      block('M-24.5-10h49v6q-8 2-14 0l-2.5 8-3-8q-6 4-12 0l-2 5-2.5-5q-7 3-13 0z'),
    ],
    post: [filled(square(10, 0), '#3f62b0'), stroked('M0-6v12M-5.2-3L5.2 3M5.2-3L-5.2 3', SNOW, 1.9)],
  },
  landmark: [
    outlined('M-1.5 8h3v4h-3z', '#7a5230'),
    outlined('M0-13l6 8H3l6 7H5l6 7h-22l6-7h-4l6-7h-3z', '#3f8f7f'),
    filled('M0-12l4.5 6-3-1L0-5l-1.5-2-3 1zM-4-2l4 2 4-2 3 3.4h-14z', '#ffffff'),
  ],
}
