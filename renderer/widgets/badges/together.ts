// The pictures of the badges for games with other snakes.
import { circle, ellipse, filled, INK, rectangle, stroked, type Drawing } from '../../board/drawing'
import { AMBER, cord, dots, edged, eye, fine, GOLD, painted, RED, STEEL, TONGUE, WHITE } from '../perks/parts'
import { placed } from '../perks/placed'
import {
  BLUE,
  body,
  BOT,
  FORK,
  gleam,
  head,
  line,
  merged,
  mirrored,
  ORANGE,
  PINK,
  SKY,
  SLATE,
  SNAKE,
  star,
  WOOD,
} from './parts'

export const round: Drawing = [
  ...painted(circle(0, 0, 12), SKY, fine('M-11.9 1Q-9-1.4-6 1T0 1 6 1 11.9 1A12 12 0 0 1-11.9 1z', '#2f7ad4')),
  ...painted(
    ellipse(0, 4.2, 8.6, 4.8),
    WHITE,
    filled('M0 3L-8.6 4.2Q-8.4 6.6-5 8.1zM0 3L8.6 4.2Q8.4 6.6 5 8.1zM0 3L-6.2.9Q0-2 6.2.9zM0 3L-2 8.9H2z', RED),
  ),
  edged(ellipse(0, 3, 4.2, 1.8), '#2f7ad4'),
  ...body([0, 4.2, 0.4, 1.4, -0.6, -1.6, 0, -5], 4, SNAKE, 0.1),
  ...placed(head('laughing'), 0, -4.6, 1.2, -6),
]

export const feast: Drawing = [
  ...placed(FORK, -9, -5, 0.66, -4),
  edged('M8.6 1.4V-6.4Q12-4 11 1.4z', STEEL),
  ...cord('M9.4 2.4L9.2 6.6', RED, 0.9),
  ...painted(ellipse(0, 4.4, 7.2, 7), SNAKE, filled(ellipse(0, 6.6, 4.6, 4.2), '#d9f8c8')),
  ...painted('M-5-2H5Q5 4 0 6.8-5 4-5-2z', WHITE, stroked('M-2 0V4.8M2 0V4.8M-4 2H4', RED, 1.1)),
  ...merged(ellipse(0, -5, 4.8, 3.8) + dots(2.7, [-3.6, -3.4], [3.6, -3.4]), SNAKE),
  filled(dots(1.1, [-4, -3.2], [4, -3.2]), PINK),
  ...eye(-2.1, -7.6, 2.2, 0.1, 0.2),
  ...eye(2.1, -7.6, 2.2, -0.1, 0.2),
  fine('M0-3q.4 2.4 1.6 1.6t0-2z', TONGUE),
  line('M-2-3.8q2 1.8 4 0', 0.8),
]

export const team: Drawing = [
  ...body([3.4, 11.4, -1, 8.4, -6.6, 3.6, -9.2, -1.6, -7.6, -5.4, -4, -5], 3.6, BLUE),
  ...body([-3.4, 11.4, 1, 8.4, 6.6, 3.6, 9.2, -1.6, 7.6, -5.4, 4, -5], 3.6, ORANGE),
  ...placed(head('laughing', BLUE), -4.6, -5.2, 0.92, -8),
  ...placed(head('laughing', ORANGE), 4.6, -5.2, 0.92, 8),
  ...star(0, 2, 3.4),
]

export const ghost: Drawing = [
  edged('M-5-7Q-8.4-6-8.4-2V5.4q0 4.4 4.4 4.4h8q4.4 0 4.4-4.4V-2Q8.4-6 5-7z', '#7c68d9'),
  ...placed(
    [
      edged(
        'M-4.4-1a4.4 4.6 0 0 1 8.8 0L6.4-1.6Q6.6 1 4.4 1.8V5.8L2.2 4.2 0 6.2-2.2 4.2-4.4 5.8V1.8Q-6.6 1-6.4-1.6z',
        WHITE,
      ),
      filled(ellipse(-1.7, -1.4, 0.9, 1.3) + ellipse(1.7, -1.4, 0.9, 1.3) + ellipse(0, 1.8, 1, 1.2), INK),
    ],
    0,
    1.2,
    1.08,
    -8,
  ),
  gleam('M-6.8-2q0-2.2 1.6-3M-6.8 4v1.6'),
  ...painted(
    rectangle(-6.4, -10, 12.8, 3.6, 1),
    GOLD,
    stroked('M-3.6-9v1.8M-1.2-9v1.8M1.2-9v1.8M3.6-9v1.8', AMBER, 0.8),
  ),
]

export const giantSlayer: Drawing = [
  ...placed(
    [
      ...BOT,
      line(mirrored('M1.2-2.4L3.6 0M3.6-2.4L1.2 0'), 0.8),
      fine(rectangle(-3, 1.6, 6, 2, 0.5), WHITE),
      line('M-1 1.6v2M1 1.6v2', 0.5),
    ],
    2.9,
    -2.1,
    1.1,
    18,
  ),
  ...star(-4.4, -7.6, 3, -14),
  ...star(7.6, 6.8, 2.2, 10),
  ...placed(
    [
      stroked('M-3.4-4.4Q0 0 3.4-4.4', RED, 1.2),
      ...cord('M-3.6-5Q-3.6 0 0 1 3.6 0 3.6-5M0 1V6', WOOD, 1.4),
      fine(circle(0, -2.6, 1.5), SLATE),
    ],
    -5.4,
    3.6,
    1,
    -14,
  ),
]
