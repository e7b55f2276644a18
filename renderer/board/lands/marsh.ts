// Still water with lily pads and tussocks of sedge, inside a woven fence with a lantern at each corner.
import { cased, circle, ellipse, filled, outlined, rectangle, square, stroked } from '../drawing'
import { LIGHT, SHADE, type WorldLand } from './land'

/** The marsh is dark in both themes, so its floor has tones of its own. */
const [GLEAM, WEED] = ['#bfe8ff16', '#8fe0a81a']
const LAMPLIGHT = '#ffd27a'

const sedge = (x: number, y: number) => [
  stroked(`M${x - 1.6} ${y}l-1.4-3.4M${x} ${y}v-4.6M${x + 1.6} ${y}l1.4-3.4`, LIGHT, 1.1),
  stroked(`M${x - 2.4} ${y + 1.4}h4.8`, SHADE, 1.1),
]
const bulrush = (x: number, y: number) => [
  stroked(`M${x} ${y + 6}v-9.5`, '#2c4a2a', 0.8),
  stroked(`M${x} ${y - 1.4}v3`, '#6a3f26', 2.3),
]

/** Withies that pass in front of a stake at the middle, or behind it. */
const withies = (...heights: number[]) => heights.map((y) => `M-19 ${y}Q0 ${y - 1.6} 19 ${y}`).join('')
const weave = (front: number[], behind: number[]) => [
  filled(rectangle(-20, -10, 40, 20), '#0a101850'),
  stroked(withies(...behind), '#ffe8b830', 4.4),
  filled(rectangle(-3, -10, 6, 20), '#2a2018'),
  stroked(withies(...front), '#a08a58', 4.4),
  stroked(front.map((y) => `M-12 ${y - 1.5}h14`).join(''), LIGHT, 1.1),
]

export const marsh: WorldLand = {
  earth: '#0c2a38',
  floor: () => ({
    litter: [
      [filled('M0 0l4.6-1.6A4.8 3.6 0 1 0 4.4 1.6z', WEED)],
      [filled('M-1-1l-3-1.4A3.4 2.6 0 1 1-4.3-.2z' + ellipse(3.6, 3, 2, 1.4), WEED)],
      [stroked(ellipse(0, 0, 5, 2.4) + ellipse(0, 0, 2, 0.9), GLEAM, 0.7)],
      [stroked('M-5-1.5h6M-1 1.5h6', GLEAM, 0.9)],
      [filled(circle(-2, 0, 0.9) + circle(0.6, 1.6, 0.7) + circle(1.6, -1.2, 1) + circle(3.4, 1, 0.6), WEED)],
    ],
    share: 0.46,
  }),
  wall: {
    corner: 0.34,
    edge: 'tufted',
    trims: [
      [...sedge(-3, 2), ...bulrush(2, -3), ...bulrush(5, -2)],
      [...sedge(-3, -1.5), ...sedge(3.5, 2)],
      [...sedge(2.5, 0), filled(circle(-4, -3, 2.6), '#f3ffb840'), filled(circle(-4, -3, 1), '#f8ffd0')],
      [...sedge(-1, 1), filled(circle(4, -3.5, 0.9) + circle(5, 1.5, 0.7), SHADE)],
    ],
  },
  frame: {
    length: 40,
    pieces: [weave([-5.4, 5.4], [0]), weave([0], [-5.4, 5.4])],
    post: [
      filled(square(10, 0), '#3a2c20'),
      filled(square(7.6, 2.5), '#f5a03c'),
      filled(circle(0, 0, 6.2), LAMPLIGHT),
      filled('M0-5Q4.4 0 3 2.6 0 6-3 2.6-4.4 0 0-5z', '#fffbe6'),
    ],
  },
  landmark: [
    ...cased('M-9 12Q-11-12-2-12 3-12 4-7', '#a08a58', 2),
    outlined(rectangle(-2, -4, 12, 13, 4), LAMPLIGHT),
    filled('M4-1.5q3.4 3.8 2.2 5.8Q4 7 1.8 4.3.6 2.3 4-1.5z', '#f0782e'),
    outlined('M-2-3.5L4-8l6 4.5z' + rectangle(0, 8, 8, 2.5, 1), '#7a5a3c'),
  ],
}
