// Rippled sand with sea-worn rocks, inside the painted planks of a boat.
import { circle, filled, outlined, cased, rectangle, square, stroked } from '../drawing'
import { SHADE, type WorldLand } from './land'

/** It leaves a cell as it came in, so ripples run on from cell to cell. */
const ripple = (y: number) => `M-10 ${y}q5-2.6 10 0t10 0`
const PLANK = [filled(rectangle(-40, -10, 80, 6), '#ffffffa0'), filled(rectangle(-40, 5, 80, 5), SHADE)]
const RIVETS = [stroked('M0-10v20', '#00000050', 1.4), filled(circle(-5, 1, 1.6) + circle(5, 1, 1.6), '#ffffffb0')]

export const shore: WorldLand = {
  earth: '#c98a2e',
  floor({ light, shade }) {
    const ripples = [
      filled(`${ripple(-4.5)}v.9q-5 3.4-10 0t-10 0z`, shade),
      filled(`${ripple(5)}v1.1q-5 3.4-10 0t-10 0z`, light),
    ]
    return {
      tiles: [[ripples], [ripples]],
      litter: [[filled(circle(-2, 0, 0.7) + circle(1, 1.5, 0.5) + circle(2, -1, 0.6), shade)]],
      share: 0.3,
    }
  },
  wall: { corner: 0.2, edge: 'boulders', trims: [[]] },
  frame: {
    length: 80,
    pieces: [
      [...PLANK, ...RIVETS],
      [...PLANK, stroked('M-28 0h22M8 1h16', SHADE, 1.3)],
    ],
    post: [
      filled(square(10, 0), '#17607a'),
      stroked(circle(0, 0, 6), '#fff6e6', 4.6),
      filled(
        'M-3.2-7.7h6.4L1.4-3.4h-2.8zM-3.2 7.7h6.4L1.4 3.4h-2.8zM-7.7-3.2v6.4L-3.4 1.4v-2.8zM7.7-3.2v6.4L3.4 1.4v-2.8z',
        '#ee5a44',
      ),
    ],
  },
  landmark: [
    ...cased('M-1 12Q-3 2 1-5', '#b9854a', 2.6),
    outlined('M1-5Q-6-12-12-3-5-7 1-5-2-15 5-14 2-10 1-5 9-12 13-3 7-7 1-5z', '#3fae6a'),
    outlined(circle(-1, -3, 1.7) + circle(3, -3, 1.7), '#7a4a22'),
  ],
}
