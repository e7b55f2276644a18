// A barn's floor of planks, laid crosswise from cell to cell, with red stalls, inside a braced fence.
import { circle, filled, outlined, rectangle, square, stroked } from '../drawing'
import { LIGHT, SHADE, type WorldLand } from './land'

const PANEL = [
  filled(rectangle(-6.5, -5.8, 13, 9.3, 0.8), SHADE),
  stroked('M-2.2-5.4v8.5M2.2-5.4v8.5', SHADE, 0.8),
  stroked('M-6 3.8H6', LIGHT, 0.8),
]
const WHITEWASH = '#f6ead0'

export const farm: WorldLand = {
  earth: '#9a5f1c',
  floor({ light, shade }) {
    const across = stroked('M-10-10h20M-10-3.3h20M-10 3.3h20M-10 10h20', shade, 0.6)
    const down = stroked('M-10-10v20M-3.3-10v20M3.3-10v20M10-10v20', shade, 0.6)
    return {
      tiles: [
        [
          [across, stroked('M-7-6.5h6M1 6.5h6', light, 0.7)],
          [across, stroked('M-3 0h8', light, 0.7)],
        ],
        [
          [down, stroked('M-6.5 1v6M6.5-7v6', light, 0.7)],
          [down, stroked('M0-5v8', light, 0.7)],
        ],
      ],
      litter: [[stroked('M-3.5 1.5l6-3.5M-1 3l5-1', shade, 0.9)], [filled(circle(0, 0, 1.1), shade)]],
      share: 0.14,
    }
  },
  wall: {
    corner: 0.1,
    edge: 'straight',
    trims: [PANEL, [...PANEL, stroked('M-5.5 2.5l11-7.3', LIGHT, 1.6)]],
  },
  frame: {
    length: 44,
    pieces: [
      [
        filled(rectangle(-22, -6, 44, 4), SHADE),
        stroked('M-22-6L0 6l22-12', WHITEWASH, 3),
        filled(rectangle(-22.5, -10, 45, 5) + rectangle(-22.5, 5, 45, 5), WHITEWASH),
      ],
    ],
    post: [
      filled(square(10, 0), WHITEWASH),
      filled(rectangle(-10, 6, 20, 4), SHADE),
      stroked('M-3.5 3.5q-3-8.5 3.5-8.5t3.5 8.5', '#6f7a87', 2.4),
    ],
  },
  landmark: [
    outlined('M-10 11V-2l4-7 6-3 6 3 4 7v13z', '#d1543a'),
    stroked('M-11-1l5-8 6-3 6 3 5 8', '#fff6e0', 2),
    stroked('M-4 11V2h8v9M-4 2l8 9M4 2l-8 9', '#fff6e0', 1.2),
  ],
}
