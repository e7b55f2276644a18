// What sets each scenery apart, beside its colours.
import type { Scenery } from '../../shared/rules/stage-format/stage'
import { cased, circle, filled, outlined, stroked, type Drawing } from './drawing'

interface Land {
  /** How round a wall's corners are, in cells. */
  corner: number
  /** Decorations, of which each wall cell gets one. */
  trims: Drawing[]
  /** A faint shape that is scattered on the ground. */
  litter: string
  /** The scenery's picture on the Journey's map. */
  landmark: Drawing
}

const [LIGHT, SHADE] = ['#ffffff45', '#00000030']
const LEAVES = [
  filled('M-7-3q2-5 6-3-2 5-6 3zM1 2q4-3 7 1-4 3-7-1z', LIGHT),
  filled('M1-7q5-1 6 3-5 1-6-3zM-7 3q3-3 6 0-3 3-6 0z', SHADE),
]

export const LANDS: Record<Scenery, Land> = {
  orchard: {
    corner: 0.36,
    trims: [LEAVES, LEAVES, [...LEAVES, filled(circle(-2, -2, 1.6) + circle(4, 1, 1.3), '#ffe3ec')]],
    litter: 'M-3 4l-1-6M0 4v-8M3 4l1-6',
    landmark: [
      outlined('M-2 2h4l1 10h-6z', '#8a5a30'),
      outlined('M-7 4a6 6 0 0 1-2-10 7 7 0 0 1 9-6 7 7 0 0 1 9 6 6 6 0 0 1-2 10z', '#6fae3f'),
      filled(circle(-5, -3, 1.7) + circle(2, -7, 1.7) + circle(5, 0, 1.7), '#e5412f'),
    ],
  },
  shore: {
    corner: 0.45,
    trims: [
      [stroked('M-6-4q3-3 7-2', LIGHT, 1.8), stroked('M1 2l3-1 2 2', SHADE, 1.2)],
      [stroked('M-1-5q4-2 6 1', LIGHT, 1.8), filled(circle(-4, 1, 1.4) + circle(-1, 3, 1), SHADE)],
      [stroked('M-6-1q1-4 5-5', LIGHT, 1.8), stroked('M0 3q1-4 3-1t3-3', '#5fae7a', 1.5)],
    ],
    litter: 'M-6-1q3-3 6 0t6 0M-4 4q2-2 4 0t4 0',
    landmark: [
      ...cased('M-1 12Q-3 2 1-5', '#b9854a', 2.6),
      outlined('M1-5Q-6-12-12-3-5-7 1-5-2-15 5-14 2-10 1-5 9-12 13-3 7-7 1-5z', '#3fae6a'),
      outlined(circle(-1, -3, 1.7) + circle(3, -3, 1.7), '#7a4a22'),
    ],
  },
  farm: {
    corner: 0.08,
    trims: [
      [
        stroked('M-9.5-5h19M-9.5 0h19', SHADE, 0.9),
        filled(circle(-6, -7.5, 0.7) + circle(6, -2.5, 0.7) + circle(-6, 2.8, 0.7), '#ffffff90'),
      ],
      [stroked('M-9.5-5h19M-9.5 0h19M2-5v5', SHADE, 0.9), stroked('M-7-2.5h5M1 2.8h6', LIGHT, 0.9)],
    ],
    litter: 'M-5 2l7-4M-1 4l6-1M-4-3l4 1',
    landmark: [
      outlined('M-10 11V-2l4-7 6-3 6 3 4 7v13z', '#d1543a'),
      stroked('M-11-1l5-8 6-3 6 3 5 8', '#fff6e0', 2),
      stroked('M-4 11V2h8v9M-4 2l8 9M4 2l-8 9', '#fff6e0', 1.2),
    ],
  },
  glacier: {
    corner: 0.16,
    trims: [
      [filled('M-7-7h9L-7 1z', '#ffffff70'), stroked('M2 3l5-5', LIGHT, 1.2)],
      [filled('M7-7v8L0-7z', '#ffffff55'), stroked('M-6 2l3-3 2 2 2-3', LIGHT, 1.1)],
    ],
    litter: 'M0-4v8M-3.5-2l7 4M3.5-2l-7 4',
    landmark: [
      outlined('M-1.5 8h3v4h-3z', '#7a5230'),
      outlined('M0-13l6 8H3l6 7H5l6 7h-22l6-7h-4l6-7h-3z', '#3f8f7f'),
      filled('M0-12l4.5 6-3-1L0-5l-1.5-2-3 1zM-4-2l4 2 4-2 3 3.4h-14z', '#ffffff'),
    ],
  },
  cavern: {
    corner: 0.26,
    trims: [
      [stroked('M-7-4l4-2 3 3M2 2l5-2', SHADE, 1.2), stroked('M-6 1l3 1', LIGHT, 1.2)],
      [stroked('M-1-6l4 2 4-1M-7 2l4-3', SHADE, 1.2), stroked('M2 1l3 1', LIGHT, 1.2)],
      [filled('M-4 3l-1-6 3 1 1 5zM-1 3l1-9 3 2-1 7z', '#7fe0d6'), filled('M0-6l3 2-1 7z', '#4aaeb0')],
    ],
    litter: 'M-4 1h.1M1-2h1.5M2 3h.6',
    landmark: [
      outlined('M-4 10l-7-11 3-4 5 2 3 12zM4 10l7-8-1-5-5 1-4 11z', '#4aaeb0'),
      outlined('M-3 10L-4-7l4-6 4 6-1 17z', '#8ff0e4'),
      stroked('M0-11V9', '#ffffff', 1),
    ],
  },
  sky: {
    corner: 0.5,
    trims: [
      [stroked('M-6 0a3 3 0 0 1 3-4 4 4 0 0 1 7 1', LIGHT, 1.6)],
      [
        stroked('M-2 2a3 3 0 1 1 5-3', LIGHT, 1.6),
        filled('M-5-7l.8 2.2 2.2.8-2.2.8-.8 2.2-.8-2.2-2.2-.8 2.2-.8z', '#ffe98a'),
      ],
    ],
    litter: 'M0-3v6M-3 0h6',
    landmark: [
      outlined(circle(4, -5, 6), '#ffd76a'),
      outlined('M-8 8a4.5 4.5 0 0 1 0-9 6 6 0 0 1 11-1 5 5 0 0 1 5 10z', '#ffffff'),
    ],
  },
}
