// The pictures of the badges for expeditions.
import { circle, ellipse, filled, rectangle, stroked, type Drawing } from '../../board/drawing'
import { appleOf } from '../../board/food-shapes'
import { AMBER, APPLE, dots, edged, eye, fine, GOLD, LEAF, painted, RED, smiley, sparkle, WHITE } from '../perks/parts'
import { placed } from '../perks/placed'
import { BARK, BLUE, body, FIR, head, heart, line, merged, ORANGE, PINK, SLATE, SNAKE } from './parts'

export const firstLair: Drawing = [
  ...placed(FIR, 0.4, -4.6, 0.92),
  ...placed(FIR, 6.8, -2.6, 0.74),
  ...body([-6, 0, -2.6, 3, -3.6, 6.6, -0.6, 9, 3.6, 8.2, 5.4, 5], 3.4, GOLD, 3),
  ...placed(FIR, -6, -1.4, 0.98),
  ...placed(head('laughing', GOLD), 5.6, 3.6, 1, 10),
]

export const pair: Drawing = [
  ...placed(
    [
      edged('M0-5H10V5.6H7.2a2.2 2.2 0 1 1-3.6 0H0z', ORANGE),
      edged('M-10-5H-6.8a2.2 2.2 0 1 1 3.6 0H0V-1.4a2.2 2.2 0 1 1 0 3.4V5.6H-10z', BLUE),
      ...smiley(-5, -0.6),
      ...placed(smiley(0, 0), 6.6, -1.2, 0.85),
    ],
    0,
    1.3,
    1,
    -8,
  ),
  ...heart(3.6, -7.6, 1.2, 12),
]

export const greed: Drawing = [
  ...placed(appleOf(ORANGE), 1.2, -2.2, 0.44, 10),
  ...placed(APPLE, -1.2, -7.2, 0.41, -18),
  stroked('M5.4-8.6q1.4 1.2 1.6 3M7.6-9q1.2 1 1.6 2.6M-6.8-7q-.4 2 .6 3.6', AMBER, 0.9),
  ...body([-11.4, 0, -9.6, 4, -6, 7, 0, 8], 3.6),
  ...merged(ellipse(1, 6, 5, 4.2) + dots(3.1, [-3, 7], [5, 7]), SNAKE),
  filled(dots(1.2, [-3.4, 7.2], [5.4, 7.2]), PINK),
  ...eye(-1.3, 3, 2.4, 0.1, -0.35),
  ...eye(3.3, 3, 2.4, -0.1, -0.35),
  line('M-.8 7.2q1.8 1.8 3.6 0', 0.8),
]

export const homecoming: Drawing = [
  ...painted(circle(0, 0, 12), '#ffc98a', fine('M-11.4 3.6Q0-2 11.8 1.6A12 12 0 0 1-11.4 3.6z', LEAF)),
  edged(rectangle(0.6, -4.6, 8, 6.6), WHITE),
  edged('M-1.2-4.2L4.4-10 10.4-4.2z', RED),
  fine('M3 2V-1a1.6 1.6 0 0 1 3.2 0V2z', GOLD),
  stroked('M-1.4 6L-6.6-7', BARK, 1.2),
  fine('M-6-4.2L-9-5.2-7.6-6.6zM-6-4.2L-3.2-5.6-3-3.6z', BLUE),
  ...painted(
    'M-6-4.4C-2.6-2-4 1.4-7.4 1.4S-12-2-6-4.4z',
    BLUE,
    filled(dots(0.55, [-8.6, -0.8], [-6.2, -1.8], [-6.2, 0.2]), WHITE),
  ),
  ...body([-9.4, 5, -6.6, 7.8, -3, 8.8, -0.4, 6], 3.4, GOLD),
  ...placed(head('laughing', GOLD), 0.6, 6.4, 1, 12),
]

export const topRank: Drawing = [
  edged('M1 8L6.6-1.6 11 5.6 9 8z', SLATE),
  line('M-1-3V-11.8', 1.1),
  edged('M-1-11.8Q2-12.2 3.4-10.6T7.4-9.6Q5.6-7 3-7.4T-1-7.2z', RED),
  ...painted(
    'M-1-5L8.4 8.4H-8.4L-9.8 7z',
    '#7f8fd8',
    filled('M-1-5L8.4 8.4H2L-.4 3z', '#5a68b8'),
    fine('M-1-5L3.2 1 .8.2-1 2.2-2.8 0-5.6 1.1z', WHITE),
  ),
  ...merged(dots(2, [-6.6, 7.2], [-4, 8.8], [-0.8, 9.6], [6.2, 7.6], [3, 9.4]), WHITE),
  sparkle(-7.4, -5.4, 2.6),
]
