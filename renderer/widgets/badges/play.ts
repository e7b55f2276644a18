// The pictures of the badges for games of the player's own.
import { circle, ellipse, filled, INK, rectangle, stroked, type Drawing } from '../../board/drawing'
import { APPLE, cord, dots, edged, eye, fine, GOLD, painted, RED, smiley, STEEL, WHITE } from '../perks/parts'
import { placed } from '../perks/placed'
import { BARK, BLUE, body, gleam, head, line, mirrored, ORANGE, PURPLE, SLATE } from './parts'

const PASTA = '#ffd86a'
export const longSnake: Drawing = [
  ...cord('M9-6.4H0M-7.6-8.6H-1a2.2 2.2 0 0 1 0 4.4H-7.6M-7.6-6.4H0', STEEL, 0.9),
  ...cord('M4.4-6.4H9', BLUE, 1.7),
  ...cord('M-4.4-9.4C-3.2-4-6.4-1-4.8 3', PASTA, 1.4),
  ...cord('M-1.8-9.6C-.6-4-3.8-1-2.2 3', PASTA, 1.4),
  ...cord('M-8 5C-8 0-1 0-1 5M8 5C8 1 1 0 0 5', PASTA, 1.4),
  ...cord('M-4.6 5C-4 2 3.6 5 4.4 0', PASTA, 1.6),
  ...placed(head('laughing', PASTA), 4.8, 0.4, 0.84, 10),
  ...painted('M-10.4 4.8H10.4Q8.4 11.4 0 11.4T-10.4 4.8z', RED, stroked('M-7.6 7.2H7.6', WHITE, 1)),
]

export const cocktail: Drawing = [
  ...placed(
    [
      edged('M-6 0H6A6 6.4 0 0 1-6 0z', '#2f9a45'),
      filled('M-4.6.5H4.6A4.6 4.4 0 0 1-4.6.5z', '#fb5468'),
      filled(dots(0.45, [-2.2, 1.8], [0, 3], [2.2, 1.8]), INK),
    ],
    3.6,
    -5.4,
    1,
    38,
  ),
  edged('M-3 3C-9.6 1-10.4-5-6.6-9.6L-5.2-9.2Q-6.4-3 0-1z', '#ffe45c'),
  line('M-5.9-9.4l.4-.8', 1.6),
  ...[
    [4.6, 0.4],
    [8, 0.8],
    [6.4, -1.6],
  ].map(([x, y]) => fine(circle(x, y, 2), PURPLE)),
  edged(circle(-5.6, 1, 3.2), ORANGE),
  ...placed(APPLE, -0.4, -0.2, 0.46),
  edged(rectangle(-4, 9, 8, 2.4, 1), '#2f7ad4'),
  ...painted('M-10.6 2.2H10.6Q9.4 9.8 0 9.8T-10.6 2.2z', '#6cc0ff', gleam('M-8 4.2q.8 2 2.4 2.8')),
  ...smiley(0, 5),
]

export const quicksilver: Drawing = [
  edged(circle(0, 0, 12), BLUE),
  stroked('M-9.6-2.6h3.4M-6 7.4h5M1.6 7.4h2M-2.6 9.6h4', WHITE, 1),
  ...body([-11.4, 1.6, -8, 3.4, -4.4, 1.4, -0.4, 3.6, 3.4, 2.6, 5.4, -1], 3.8, STEEL),
  edged('M2.6-1Q-3.4-.4-4.6-3L-2.8-3.4Q-6.4-4.2-6.6-6.4L-4.6-6.2Q-6.6-7.8-6.2-9.4 3-8.6 2.6-1z', WHITE),
  stroked('M-2.6-3.4L0-2.8M-4.4-6.2L-1-5', SLATE, 0.6),
  ...placed(head('smiling', '#e6ecf4'), 5.6, -1, 1.15, 14),
]

export const goldMaze: Drawing = [
  edged(circle(0, 0, 12), GOLD),
  stroked(
    'M-3 9.3A9.8 9.8 0 0 1-9.8 0M9.8 0A9.8 9.8 0 0 1 3 9.3M-4-9A9.8 9.8 0 0 1 4-9M0-9.8V-7M-8 5.6L-6 4.2M8 5.6L6 4.2',
    '#c9780c',
    1,
  ),
  edged(mirrored('M3.6-5.6Q7.4-5.4 7-10 11.6-3 4.6-2z'), WHITE),
  edged(mirrored('M4.6-2Q8-3 9.6-.6 7 1.8 4.6.4z'), BARK),
  edged('M0-6.6C7-6.6 5.6-1 4.6 4H-4.6C-5.6-1-7-6.6 0-6.6z', '#a8683a'),
  fine('M-2.8-6.4Q0-9 2.8-6.4L1.6-4.4.6-5.2-.4-3.8-1.4-5z', '#5a3620'),
  ...eye(-2.4, -1.2, 1.7, 0.2, 0.1),
  ...eye(2.4, -1.2, 1.7, -0.2, 0.1),
  line(mirrored('M.8-2.2L4-3.4'), 1),
  edged(ellipse(0, 4, 5.2, 3.2), '#f5c096'),
  stroked('M-1.8 5.2a2.5 2.5 0 1 0 3.6 0', INK, 2.1),
  stroked('M-1.8 5.2a2.5 2.5 0 1 0 3.6 0', '#fff07a', 0.9),
  filled(ellipse(-2, 3.8, 0.9, 1.1) + ellipse(2, 3.8, 0.9, 1.1), INK),
]

export const fullBoard: Drawing = [
  ...body([7, -9.6, 5, -9.2, 4.6, -6], 2.8, GOLD, 3),
  edged(rectangle(2.6, -7.2, 4, 5), SLATE),
  edged('M-7.6-2H7.6Q10.4 3.4 7.6 9H-7.6Q-10.4 3.4-7.6-2z', BLUE),
  ...body([7.4, 0.2, 2, 0.2, -3.6, 0.2, -6, 1.8, -4, 3.4, 2, 3.4, 5, 4], 3.2, GOLD, 0.1),
  ...body([-7, 6.8, -1, 6.8, 3, 6.6], 3.2, GOLD, 0.1),
  edged('M-.6-10.8L10.4-1.6H-11z', RED),
  fine(circle(-0.5, -5.2, 1.9), WHITE),
  line('M-.5-7v3.6M-2.3-5.2h3.6', 0.6),
  ...placed(head('laughing', GOLD), 4, 5.2, 1, 8),
]
