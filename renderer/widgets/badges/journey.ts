// The pictures of the badges for the Journey.
import { circle, ellipse, filled, INK, spikes, stroked, type Drawing } from '../../board/drawing'
import {
  AMBER,
  cord,
  dots,
  edged,
  eye,
  fine,
  GOLD,
  GOLDEN_APPLE,
  painted,
  RED,
  smiley,
  sparkle,
  TONGUE,
  WHITE,
} from '../perks/parts'
import { placed } from '../perks/placed'
import { BARK, BLUE, gleam, mirrored, NAVY, ORANGE, SKY, star, WOOD } from './parts'

export const firstStar: Drawing = [
  edged('M-1-5Q-8-2-11 4.6L-8 4.4-8 8.2-4.8 7.4-3.6 11.4Q-1 5 6 3z', RED),
  filled('M-1-4.4Q-7.6-1.6-10.2 4L-7.6 3.9Q-5-.6 1-2z', ORANGE),
  filled('M1-2Q-5-.6-7.5 3.9V7.5L-4.6 6.8Q-2.4 2.6 3 .6z', '#fff07a'),
  ...placed(
    [
      ...painted(spikes(5, 5, 8.8), GOLD, filled('M8.4-2.7L4.8 1.5 5.2 7.1 0 5 3.6 4.8 3.4 1z', AMBER)),
      ...smiley(0, -0.4),
      filled(dots(0.8, [-3.2, 1.2], [3.2, 1.2]), '#ff8a6a'),
    ],
    2.4,
    -2.4,
    1,
    12,
  ),
  sparkle(5.6, 8.6, 2.2, WHITE),
  sparkle(-7, -7.4, 2.2, WHITE),
]

const SHIELD = 'M0-10.6Q4-7.8 8.6-8C9.6 2 7 8 0 11.6-7 8-9.6 2-8.6-8Q-4-7.8 0-10.6z'
export const flawless: Drawing = [
  edged(SHIELD, GOLD),
  ...placed([fine(SHIELD, BLUE), filled('M0-10.2Q4-7.4 8.2-7.6C9.2 2 6.6 7.8 0 11.2z', '#2f7ad4')], 0, 0, 0.78),
  ...placed([edged('M0 2.6C-5-.8-2-4.2 0-1.6 2-4.2 5-.8 0 2.6z', '#ff5470')], 0, 0.4, 1.7),
  gleam('M-3-1.4q.2-1.2 1.2-1.4'),
  sparkle(6.8, -6.2, 4, WHITE),
  sparkle(-7.6, 5.4, 2.8, WHITE),
]

export const perfectWorld: Drawing = [
  edged(circle(0, 0, 12), NAVY),
  stroked('M-7.4 5.4L-1 8 5.6 5 1 .4-5.6-1.6-3.4-7 3.8-5.6', '#6474d8', 3.6),
  stroked('M-7.4 5.4L-1 8 5.6 5 1 .4-5.6-1.6-3.4-7 3.8-5.6', WHITE, 0.7),
  stroked('M7-4.6l1.8.8 1.2-.4M8.8-3.8l.5 1.2', TONGUE, 0.8),
  ...[
    [-7.4, 5.4],
    [-1, 8],
    [5.6, 5],
    [1, 0.4],
    [-5.6, -1.6],
    [-3.4, -7],
  ].flatMap(([x, y]) => placed([filled(spikes(5, 1.2, 2.4), GOLD)], x, y, 1, 9 * x)),
  ...star(3.8, -5.6, 4.6, 10),
  filled(dots(0.6, [2.7, -5.8], [4.9, -5.5]), INK),
  filled(dots(0.45, [8.6, 1], [-9.4, 1], [-3, 3.2], [-8.4, -5.4], [4, 9.4], [0, -10]), SKY),
]

export const ending: Drawing = [
  filled(spikes(12, 9.4, 13), '#ffc65a'),
  edged('M-8.6 4.6Q0 2.6 8.6 4.6 7.6 6.4 8.2 8.6 0 12.6-8.2 8.6-7.6 6.4-8.6 4.6z', '#d8365a'),
  stroked('M-6 8Q0 10.4 6 8', GOLD, 0.8),
  ...placed(GOLDEN_APPLE, 0, -1, 0.86),
  ...smiley(0, -0.6),
  sparkle(7.4, -4, 2.8, WHITE),
]

export const night: Drawing = [
  edged(circle(0, 0, 12), NAVY),
  filled('M8.2-6.4a3 3 0 1 0 2.6 4.6 2.8 2.8 0 0 1-2.6-4.6z', GOLD),
  filled(dots(0.5, [0, -9.8], [9.6, 2.6], [-10, 1], [4, -9.6]), WHITE),
  ...cord('M-7.6 8.2H7.6', BARK, 1.3),
  ...placed(
    [
      edged('M-6.4-9L-3-7Q0-7.8 3-7L6.4-9Q7-5 6.8 0C6.8 10.4-6.8 10.4-6.8 0Q-7-5-6.4-9z', WOOD),
      filled(ellipse(0, 3.4, 3.8, 3.8), '#ffe9c0'),
      stroked('M-2.2 2.8l.8.9.8-.9M.6 2.8l.8.9.8-.9M-.8 4.8l.8.9.8-.9', BARK, 0.6),
      fine(mirrored('M6.8-1Q2.6 2 4.6 6.4 7.6 4 6.8-1z'), BARK),
      ...eye(-3, -3, 3.1, 0.12),
      ...eye(3, -3, 3.1, -0.12),
      filled(dots(0.5, [-3.2, -3.6], [2.1, -3.6]), WHITE),
      fine('M0-2L1.4-.6 0 1.8-1.4-.6z', AMBER),
      fine(ellipse(-2, 8, 1.4, 1) + ellipse(2, 8, 1.4, 1), GOLD),
    ],
    -1.2,
    0.2,
    0.95,
  ),
]
