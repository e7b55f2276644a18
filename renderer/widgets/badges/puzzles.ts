// The pictures of the badges for puzzles.
import { circle, ellipse, filled, INK, rectangle, stroked, type Drawing } from '../../board/drawing'
import { AMBER, cord, dots, edged, fine, GOLD, painted, RED, sparkle, STEEL, WHITE } from '../perks/parts'
import { placed } from '../perks/placed'
import { BARK, body, gleam, head, line, merged, mirrored, PINK, SLATE, SNAKE, star, WOOD } from './parts'

export const firstPuzzle: Drawing = [
  stroked(mirrored('M9.4-3L11.6-3.4M7.2-8.2L8.2-8.9M8.4 2.8L10.2 4'), AMBER, 1.4),
  edged(ellipse(0, 10, 2, 1.8), SLATE),
  edged('M-3.4 6C-3.4 2.6-7.4 1.6-7.4-3.6a7.4 7.4 0 0 1 14.8 0C7.4 1.6 3.4 2.6 3.4 6z', '#ffe45c'),
  ...body([0, 6, 0.6, 3.6, -1.2, 1, 0, -2], 2.6, SNAKE, 0.1),
  ...placed(head('laughing'), 0, -3, 0.88),
  ...painted(rectangle(-3.8, 5.6, 7.6, 4.4, 1.2), STEEL, line('M-3.6 7.8h7.2', 0.7)),
  gleam('M-5.6-5q.6-3 3.2-4'),
]

export const chapter: Drawing = [
  ...body([10.4, -5, 8.2, -4, 7.4, -1, 5, 4], 3, SNAKE, 5),
  ...body([0, 4, -1.4, 0, 0, -4], 4.2, SNAKE, 0.1),
  ...placed(
    [
      ...head('laughing'),
      stroked(dots(2.1, [-2.1, -2.3], [2.1, -2.3]), INK, 1.3),
      stroked(dots(2.1, [-2.1, -2.3], [2.1, -2.3]), RED, 0.6),
    ],
    -0.6,
    -5,
    1.25,
    -6,
  ),
  edged(mirrored('M0 3Q3-1 8.2-.4L8.2 6 0 9z'), WHITE),
  edged('M0 3.8L9.6 1.2V8L0 11.2z', '#c9382c'),
  edged('M0 3.8L-9.6 1.2V8L0 11.2z', RED),
  fine(rectangle(-1.2, 3.4, 2.4, 8.2, 1), GOLD),
  stroked(mirrored('M3.4 5.4L7.4 4.2M3.4 7.4L6.2 6.5'), GOLD, 0.9),
]

export const hardNut: Drawing = [
  ...cord('M5.6-8.6L-3.6-5.6-9.2 0-3.6 5.6 5.6 8.6', STEEL, 1.8),
  ...cord('M1.4-7.4L5.8-8.7M1.4 7.4L5.8 8.7', RED, 2.4),
  edged(circle(-9.4, 0, 2.3), SLATE),
  filled(circle(-9.4, 0, 0.7), INK),
  ...placed(
    [
      ...painted('M-4.6-2H4.6C5.2 3 3 5 0 6.6-3 5-5.2 3-4.6-2z', '#f0b868'),
      ...cord('M0-5L.8-7', BARK, 0.2),
      ...painted('M-5.4-1.4C-6-7 6-7 5.4-1.4z', BARK, stroked('M-3-2.4l1.4-2M-.6-2.4l1.4-2M2-2.4l1-1.4', WOOD, 0.7)),
      line(mirrored('M2.8 0L1.3 1 2.8 1.8') + 'M-1.2 3.8l.8-.6.8.6.8-.6', 0.7),
    ],
    2,
    0.4,
    0.98,
    14,
  ),
  stroked('M9-3.4l2-1.2M9.6 0H12M8.4 3.2l2.2 1.2', AMBER, 1.1),
]

export const perfectChapter: Drawing = [
  ...body([-4.6, 3, -5, -1.6, -3.4, -6], 3.8, SNAKE, 0.1),
  ...placed(head(), -3, -6.2, 0.95, 8),
  ...painted(
    'M-9 6V-1.4Q-5 1.4-1.4-1.8 1.6 1.4 6 2T10.6 6z',
    RED,
    fine('M6 2Q10.4 2.6 10.6 6H4.4Q4.2 3.4 6 2z', WHITE),
    filled(circle(-5.4, 3, 1.5), WHITE),
  ),
  stroked('M-.8.4l-1 1.4M1.2 1.6l-.9 1.4M3.2 2.4l-.7 1.3', WHITE, 0.9),
  edged('M-9.4 5.6H10.7Q10 8.2 7.8 8.2H-8Q-9.4 8.2-9.4 5.6z', WHITE),
  ...star(6, -4.6, 4.2, 12),
]

export const allPuzzles: Drawing = [
  ...merged(dots(3.5, [-6, -3], [6, -3], [-5, -6.4], [5, -6.4], [-1.8, -8], [1.8, -8], [-2, -2], [2, -2]), PINK),
  stroked(
    'M0-11V-2' + mirrored('M2.2-8.6Q4.6-9 4.4-6.6M7.4-6Q5.6-5.6 6-3.8M2-5.6Q3.8-5.2 3-3.2M8.6-2.4L7.4-2'),
    '#c9407a',
    0.8,
  ),
  ...body([9.4, 4.4, 7.2, 7.6, 3.4, 8.4, 0, 5], 3.4, SNAKE, 6),
  ...placed(head(), 0, 3.4, 1.4),
  sparkle(-9.2, 4.6, 2.4),
]
