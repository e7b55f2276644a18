// Rough flagstones, with raw rock, inside a wall of boulders that is set with crystals.
import { circle, filled, outlined, rectangle, square, stroked } from '../drawing'
import { LIGHT, SHADE, type WorldLand } from './land'

const boulders = (stones: string, gleams: string) => [
  filled(rectangle(-30, -10, 60, 20), '#120c1c90'),
  filled(stones, '#c9b4f058'),
  stroked(gleams, LIGHT, 1.8),
]

export const cavern: WorldLand = {
  earth: '#4a1e9a',
  floor({ light, shade }) {
    const flagstone = (outline: string) => [
      filled(`M-10-10v20h20v-20z${outline}`, shade),
      stroked('M-7-2l1.5-4 4.5-1', light, 0.8),
    ]
    const flagstones = [
      'M-6-9.4L5-10l4.6 4L10 5 6 9.6-5 10l-4.6-5L-10-4z',
      'M-7.5-9L3-10l6.6 2.5L9 7l-5 3-11.5-.8L-10 3z',
      'M-4-10l11.5.8L10-2 9 8l-9 2-8.6-2.5L-9.5-5z',
      'M-8.5-8L0-10l8 1.5L10 3 5.5 9.6h-12L-10 5z',
    ].map(flagstone)
    return {
      tiles: [flagstones, flagstones],
      litter: [
        [stroked('M-3-2l2 2-.5 2M-1 0l3.5.5', shade, 0.7)],
        [filled(circle(-1.5, 0, 0.9) + circle(1.5, 1.5, 0.6), shade)],
      ],
      share: 0.25,
    }
  },
  wall: {
    corner: 0.24,
    edge: 'jagged',
    trims: [
      [filled('M-6-2l2-4 5-.5-2 4z', LIGHT), stroked('M0 3l2-3 4-.5', SHADE, 1.2)],
      [filled('M1-6l4.5 1 .5 3.5-4-1z', LIGHT), stroked('M-6 1l3-2 2 3', SHADE, 1.2)],
      [filled('M-5 0l1-4 4 1-1 4z', SHADE), stroked('M1-5l4 1.5', LIGHT, 1.2)],
      [stroked('M-6-2l3-3 3 1', LIGHT, 1.2), filled('M1 3L0-1l2 .5L3 3zM3 3l.5-6 2 1.5L5 3z', '#d59cf5')],
    ],
  },
  frame: {
    length: 60,
    pieces: [
      boulders('M-29-4l4-5H0l4 5-1 9-4 3h-24l-4-4zM6-5l4-4h15l4 4v9l-4 4H9L5 4z', 'M-23-4h12M12-4h7'),
      boulders('M-29-5l4-4h11l4 5-1 9-4 3h-11l-3-4zM-8-3l5-6h27l5 5v8l-5 4H-4l-5-4z', 'M-23-4h5M0-4h14'),
    ],
    post: [
      filled(square(10, 0), '#241a33'),
      filled('M0-8l6.5 4v8L0 8l-6.5-4v-8z', '#b873ec'),
      filled('M0-8l6.5 4L0 0l-6.5-4z', '#eccfff'),
      filled('M0 0l6.5-4v8L0 8z', '#8a48c4'),
    ],
  },
  landmark: [
    outlined('M-4 10l-7-11 3-4 5 2 3 12zM4 10l7-8-1-5-5 1-4 11z', '#4aaeb0'),
    outlined('M-3 10L-4-7l4-6 4 6-1 17z', '#8ff0e4'),
    stroked('M0-11V9', '#ffffff', 1),
  ],
}
