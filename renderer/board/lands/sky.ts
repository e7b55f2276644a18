// A quilt of cloud with thunderheads, inside a gilded parapet.
import { circle, filled, outlined, rectangle, spikes, square, stroked } from '../drawing'
import type { WorldLand } from './land'

export const sky: WorldLand = {
  earth: '#c860b0',
  floor({ light, shade }) {
    const puffs = [
      [
        filled('M-10 10V6.5q2.5 3.5 6 1 4 3.5 8 0 3.5 2.5 6-1V10z', shade),
        stroked('M-6.5-3.5a3.5 3.5 0 0 1 4-3', light, 1.3),
      ],
      [
        filled('M-10 10V6.5q4 4.5 9 1 3 2.5 5.5.5 3.5 1.5 5.5-1.5V10z', shade),
        stroked('M-6-2a2.5 2.5 0 0 1 2.5-3 3 3 0 0 1 5-1', light, 1.3),
      ],
    ]
    return {
      tiles: [puffs, puffs],
      litter: [[stroked('M-4 1.5h5a1.8 1.8 0 1 0-1.8-1.8', shade, 0.9)]],
      share: 0.12,
    }
  },
  wall: { corner: 0.27, edge: 'cloud', trims: [[]] },
  frame: {
    length: 28,
    pieces: [
      [
        filled(rectangle(-14, -10, 28, 5), '#ffffff70'),
        filled(rectangle(-14, 6, 28, 4), '#8a4a0050'),
        stroked('M-14 3.5Q-7 3.5-5-1t7-1.5Q4 1 .5 1 3 4 14 3.5', '#9a5a0880', 1.8),
      ],
    ],
    post: [filled(square(10, 0), '#6a4fc4'), filled(spikes(4, 2.8, 8), '#fff0b0')],
  },
  landmark: [
    outlined(circle(4, -5, 6), '#ffd76a'),
    outlined('M-8 8a4.5 4.5 0 0 1 0-9 6 6 0 0 1 11-1 5 5 0 0 1 5 10z', '#ffffff'),
  ],
}
