// The pictures of the badges for the Workshop and the Bot Lab.
import { circle, ellipse, filled, INK, rectangle, spikes, stroked, type Drawing } from '../../board/drawing'
import { PLAYER_HATS } from '../../board/player-hats'
import { AMBER, cord, dots, edged, fine, GOLD, painted, RED, smiley, STEEL, WHITE } from '../perks/parts'
import { placed } from '../perks/placed'
import {
  BLUE,
  body,
  BOT,
  GLOBE,
  head,
  heart,
  line,
  merged,
  mirrored,
  NAVY,
  ORANGE,
  PINK,
  PURPLE,
  SKY,
  SNAKE,
} from './parts'

export const architect: Drawing = [
  edged(rectangle(-8.4, -7.6, 17, 15, 0.6), '#2f7ad4'),
  stroked('M-4 4.6V-4.6h2v1.8h2v-1.8h2v1.8h2v-1.8h2V4.6zM-.6 4.6V2a1.6 1.6 0 0 1 3.2 0V4.6', WHITE, 0.9),
  edged(rectangle(-9.6, -8, 3.2, 16, 1.6), SKY),
  ...placed(
    [
      edged('M-1.7-3H1.7L0 .8z', '#ffe3b0'),
      filled('M-.8-.8H.8L0 1z', INK),
      edged(rectangle(-1.7, -13.6, 3.4, 4, 1.2), PINK),
      ...painted(rectangle(-1.7, -11, 3.4, 8), GOLD, filled(rectangle(0.4, -11, 1.3, 8), AMBER)),
    ],
    1,
    10.2,
    1,
    44,
  ),
]

export const penPal: Drawing = [
  edged('M-9-1L0-8 9-1z', '#f0c890'),
  ...cord('M5 1L6.4-3', WHITE, 0.1),
  edged('M5.6-1.6C2.6-5 5-8.8 7.4-9.8 10-7 9.6-3 5.6-1.6z', PURPLE),
  line('M5.4-1L7-6.6', 0.6),
  edged('M-9-1H9V8H-9z', '#d9a868'),
  ...body([-1.6, 5, -2.4, 0, -2, -4], 4, SNAKE, 0.1),
  ...placed(head('laughing'), -2.2, -5, 1.1, -8),
  edged('M-9-1L0 4.6 9-1V8.4H-9z', WHITE),
  line('M-9 8.4L-2.4 3.2M9 8.4L2.4 3.2', 0.7),
  ...heart(0, 4.8, 1.05),
]

export const firstLesson: Drawing = [
  ...placed(GLOBE, 0, 5.8, 0.88),
  ...cord('M4 1Q8.8 1 9-3', STEEL, 1),
  ...cord('M7.6-6.4C6.6-2.6 11.2-2.6 9.9-5.8', ORANGE, 0.9),
  ...placed(
    [
      ...BOT,
      fine(rectangle(-4.2, -2.8, 8.2, 6.2, 1.4), NAVY),
      stroked('M-2-1.2v1M1.8-1.2v1M-1.8 1.2q1.7 1.6 3.4 0', '#8affc8', 1),
    ],
    -1,
    -3.2,
    0.98,
    -8,
  ),
]

export const ladder: Drawing = [
  ...body([11, 2, 8.8, 6, 2, 9.8, -5, 8.2, -8.4, 3, -6.6, -3], 3.6),
  ...placed(
    [
      ...merged(ellipse(0, 0, 4.4, 3.5) + dots(1.7, [-1.9, -2.3], [1.9, -2.3]), SNAKE),
      line(mirrored('M.9-1.5Q1.9-3 2.9-1.5') + 'M-1.6 .8q1.6 1.8 3.2 0', 0.7),
      filled(dots(0.8, [-3, 0.6], [3, 0.6]), PINK),
    ],
    -6,
    -3.4,
    1,
    12,
  ),
  ...placed([...BOT, ...smiley(0, -0.6)], 3.4, 1.4, 0.86, 6),
  fine('M3.6 8L2.8 11.6 4.6 10.8 6 11z', BLUE),
  ...placed([fine(spikes(10, 2.3, 2.9), BLUE), filled(circle(0, 0, 1.4), GOLD)], 3.8, 7.4),
  ...heart(-0.4, -9, 0.95, 8),
]

export const graduate: Drawing = [
  ...body([9.6, 4.2, 6.4, 8, 1.4, 9.2, -1, 6, 0, 0], 4.2),
  ...placed(head('laughing'), 0, 1.6, 1.3),
  ...placed(PLAYER_HATS.mortarboard, 0, -4.4, 0.72, -6),
  ...placed(
    [
      edged(rectangle(-6, -1.6, 12, 3.2, 1), WHITE),
      fine('M0 0L-2 3.6 0 3 2 3.6z', RED),
      fine(rectangle(-1, -1.8, 2, 3.6), RED),
    ],
    -3.2,
    7.4,
    0.9,
    18,
  ),
]
