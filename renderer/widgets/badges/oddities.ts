// The pictures of the badges for odd feats.
import { circle, ellipse, filled, INK, rectangle, spikes, stroked, type Drawing } from '../../board/drawing'
import { APPLE, dots, edged, eye, fine, GOLD, LEAF, painted, RED, WHITE } from '../perks/parts'
import { placed } from '../perks/placed'
import { BARK, body, FIR, GLOBE, head, line, merged, PINK, PURPLE, SKY, SNAKE } from './parts'

export const ouroboros: Drawing = [
  ...placed(GLOBE, 0, 0.6, 0.72),
  filled('M-1.4-7.6L5-10.4 4.4-4.6z', '#a82444'),
  ...body([1, -7.6, 6.2, -6, 9.2, -0.4, 7, 6.4, 0, 9.6, -7, 6.4, -9.2, -0.4, -7, -5.4, -3, -7.6], 4, SNAKE, 11),
  edged('M-5.6-7.6C-5.4-12 2-12.4 4.6-11q.8 1-.6 1.8L0-7.6 3.6-5.6C3-3.4-5.6-2.8-5.6-7.6z', SNAKE),
  ...eye(-2, -9.4, 2.2, 0.35, 0.15),
]

export const southpaw: Drawing = [
  ...placed(
    [
      edged('M-4 4C-12 3-10.6-5-6-2.6z', RED),
      ...painted(
        'M-4.4 6C-8-2-8-10.6.6-10.6S8.6-1 5 6z',
        RED,
        filled('M4-10C10-7 7.6 1 5 6H2.6Q7.6-3 4-10z', '#c42a38'),
      ),
      filled(
        'M.4-3.6C2.6-3.6 5.2 1.6 2 1.6L.4 1.2-1.2 1.6C-4.4 1.6-1.8-3.6.4-3.6z' +
          ellipse(-3.4, -3.6, 1.1, 1.4) +
          ellipse(-1.1, -6, 1.1, 1.5) +
          ellipse(1.9, -6, 1.1, 1.5) +
          ellipse(4.2, -3.6, 1.1, 1.4),
        WHITE,
      ),
      edged(rectangle(-5, 5, 10.6, 5.4, 1.2), WHITE),
      stroked('M3 7.7H-2.4M-.8 6.4L-2.4 7.7-.8 9', '#2f7ad4', 1.1),
    ],
    0.6,
    -0.2,
    1.04,
    -20,
  ),
]

export const fasting: Drawing = [
  ...body([0.6, 11, -3.6, 9.4, -7, 6, -4.6, 1.6, -3.6, -4], 4),
  ...placed(
    [
      ...merged(ellipse(0, 0, 4.4, 3.5) + dots(1.7, [-2.1, -2.3], [1.7, -2.3]), SNAKE),
      line('M-3.2-2.2q1 1.3 2 0M.4-2.2q1 1.3 2 0M-2 1.5q1.2-1 2.4 0', 0.7),
      filled(dots(0.75, [-3.2, 0.2], [2.6, 0.2]), PINK),
    ],
    -4,
    -4.4,
    1.2,
    -22,
  ),
  edged('M-1 6H10.6Q9.4 8.6 5 8.6T-1 6z', SKY),
  ...placed(APPLE, 5, 1.4, 0.52),
  filled(dots(0.7, [3.4, 1], [6.6, 1]) + ellipse(5, 3.3, 0.8, 1), INK),
  stroked('M5.4-8.4l3.2 3.2M8.6-8.4l-3.2 3.2', RED, 1.4),
]

export const scenicRoute: Drawing = [
  ...painted(
    circle(0, 0, 12),
    SKY,
    fine(circle(5.6, -6.2, 2.6), GOLD),
    fine('M-11.6-2L-5-8.4 0-3 2-4.6 7 0z', '#7f8fd8'),
    fine('M-5-8.4L-2.8-6-4.6-5.6-7.4-6z', WHITE),
    fine('M-11.8-2Q-6-4 0-2.4T11.8-2A12 12 0 1 1-11.8-2z', LEAF),
    fine(
      'M-1-2.6C8-1.6 7.6 2 1 3.2-5 4.4 5 6 7.4 9.4A12 12 0 0 1-2.6 11.7C-2 8-14 3.4-1 1.2 5 .2 3-1.4-1-2.6z',
      '#ffe3a8',
    ),
    stroked('M2.4 10.4L1 8.8M-.6 7.4L-2 6.2M-3.2 4.6q-.2-.8 1-1.4M0 2.3l1.6-.4', BARK, 0.7),
  ),
  ...placed(FIR, 8, 2.4, 0.44),
  ...placed(FIR, -8, 0.4, 0.4),
]

export const doubleTrouble: Drawing = [
  ...placed([edged(spikes(9, 3.6, 6.4), GOLD), filled(spikes(9, 1.8, 3.4), RED)], 0, -5.4),
  ...body([-2, 11, -5.8, 8.8, -8.8, 4.8, -6, 1], 3.6),
  ...body([2, 11, 5.8, 8.8, 8.8, 4.8, 6, 1], 3.6, PURPLE),
  ...placed(head('dazed'), -4.8, 0.6, 1.08, 16),
  ...placed(head('dazed', PURPLE), 4.8, 0.6, 1.08, -16),
]
