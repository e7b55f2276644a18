// The icons of the perks that change what grows, and what it is worth.
import { circle, ellipse, filled, INK, rectangle, stroked, type Drawing } from '../../board/drawing'
import { appleOf } from '../../board/food-shapes'
import { TRUFFLE } from '../../board/items/expedition-drawings'
import { TOADSTOOL } from '../../board/items/poison'
import {
  APPLE,
  cord,
  edged,
  fine,
  GOLD,
  GOLDEN_APPLE,
  LEAF,
  painted,
  RED,
  smiley,
  sparkle,
  STEEL,
  TAIL,
  WHITE,
} from './parts'
import { placed } from './placed'

const CANE = '#bc3460'

export const sower: Drawing = [
  ...cord('M0 4V-2', LEAF, 1.2),
  ...painted('M0-1Q-9 0-9-7.4-1-8.4 0-1z', LEAF, stroked('M-1-1.8L-6-5.2', '#3f9a35', 0.8)),
  ...painted('M0-2Q.4-9.8 9-9 9-1.4 0-2z', '#a4e45e', stroked('M1-2.8L6-6.6', '#3f9a35', 0.8)),
  ...painted('M-8.4 9.2Q-7 2.6 0 2.6T8.4 9.2z', '#a8743e', filled('M3 2.9Q7.4 4 8.4 9.2H5Q5.4 5 3 2.9z', '#85552a')),
  filled(ellipse(-3.8, 7, 1.2, 0.8) + ellipse(-0.4, 5.4, 1.2, 0.8) + ellipse(2.4, 7.2, 1.2, 0.8), '#ffe9b0'),
]

const FORK = 'M-6.4 8.4V-8.4M-8.6-8.4v3.4a2.2 2.4 0 0 0 4.4 0v-3.4'
export const stomach: Drawing = [
  ...placed(TRUFFLE.slice(0, -1), 2.2, 1.8, 0.76),
  stroked(FORK, INK, 2.7),
  stroked(FORK, STEEL, 1.1),
  sparkle(7, -7, 2.6, WHITE),
]

export const spores: Drawing = [
  ...placed(TOADSTOOL, -2.4, 0.2, 0.72, -8),
  ...placed(GOLDEN_APPLE, 4.8, 4.8, 0.48),
  fine(circle(5, -7, 1.9) + circle(8, -3.4, 1.3) + circle(0.8, -8.6, 1) + circle(-8, -7.4, 1.2), '#d9a6ff'),
]

export const banquet: Drawing = [
  ...placed(APPLE, 0, -4.2, 0.46),
  ...placed(appleOf('#9ad84a'), -4.4, 0, 0.46, -14),
  ...placed(appleOf('#ff9a24'), 4.4, 0, 0.46, 14),
  edged('M-1.4 5h2.8q0 2.4 3 4.2h-8.8q3-1.8 3-4.2z', '#3f8fe0'),
  ...painted('M-9.4 2.2H9.4Q8 6.4 0 6.4T-9.4 2.2z', '#6cc0ff', filled('M6 2.2h3.4Q8 6.4 0 6.4 5 5 6 2.2z', '#3f8fe0')),
]

const [FUR, EAR] = ['#ddd8d4', '#ffb3c2']
export const mouser: Drawing = [
  ...cord('M-6 4Q-9.4 1-8-3T-7.8-8', EAR, 0.8),
  ...cord('M-4 6l-2.4 2.2M1 6l2.4 2.2', EAR, 1),
  ...placed(APPLE, -1.8, 1, 0.6, -12),
  edged(circle(5.4, -3, 2.4), EAR),
  edged('M9 3.2Q6.4-2 3-1.6C-1-1-1 5.2 3.4 5.2Q6.6 5.2 9 3.2z', FUR),
  edged(circle(1.6, -2.4, 2.8), EAR),
  filled(circle(5, 1.6, 0.9) + circle(8.8, 3.1, 1.1), INK),
]

export const streak: Drawing = [
  ...painted(
    'M0 9.3C-7 9.3-9.4 3-6.4-3.6Q-5.4-1.6-4-1.4C-4.4-5-2-8 1.6-9.4Q1-5.6 3.6-3.4 5-4 5.4-5.8C9.6 0 8.6 9.3 0 9.3z',
    '#ff6a2a',
  ),
  filled('M0 8.2C-5 8.2-5.8 4-4.2 1l1.8.6Q-2-1.8 0-3.4 .8-.4 3.4.6C6 3 5 8.2 0 8.2z', GOLD),
  ...smiley(0, 3.8),
]

export const diet: Drawing = [
  ...painted(
    'M-5.6 5.6C-8-1-1-9 9-9Q9.2-5 7.6-1.8L4.6-1.4 6.4.4Q5 2.6 3 4L.2 3.6 1 5.2Q-2 6.6-5.6 5.6z',
    '#c4ecff',
    filled('M-5.6 5.6Q0-3 9-9 9.2-5 7.6-1.8L4.6-1.4 6.4.4Q5 2.6 3 4L.2 3.6 1 5.2Q-2 6.6-5.6 5.6z', '#6cc8f0'),
    stroked('M-3.4-3l.4 2.6M.4-6.2l.2 2.4', '#6cc8f0', 0.8),
  ),
  ...cord('M-8.2 8.6L-5.4 5.2', WHITE, 0.5),
  stroked('M-5.4 5.2Q-1-1 5-5.6', INK, 0.9),
]

export const compost: Drawing = [
  ...placed(TAIL, -4.2, -3, 0.56, -60),
  ...placed(APPLE, 4.4, -3.4, 0.5, 10),
  ...painted('M-7.8 1H7.8L6.6 9.2H-6.6z', '#b9803e', stroked('M-4 2l.4 7M0 2v7M4 2l-.4 7', '#85552a', 0.8)),
  edged(rectangle(-9, -0.2, 18, 3, 1), '#e0ac62'),
]

const SPRIG: Drawing = [
  fine('M-2.4-3.4L-4.6-7-.6-5.6zM-1.4-6.4L-1.6-9.6 1.4-7.4zM.6-6.4L4.8-6 0-3z', '#fff0d8'),
  ...cord('M-.4-2.4Q-1-6 1.8-8.2', CANE, 1.4),
]
export const pruner: Drawing = [
  ...SPRIG,
  edged('M-2.4 2.6L8.4-6.4C9-1 5 2.8 1 3.8z', '#a8b6c8'),
  edged('M2.4 2.6L-8.4-6.4C-9-1-5 2.8-1 3.8z', '#eef2f6'),
  ...cord('M-1.6 3.8L-6.4 7.8M1.6 3.8L6.4 7.8', '#ffb02e', 2.2),
  edged(circle(0, 2.4, 1.5), RED),
]

const DRUPELETS: [number, number][] = [
  [0, 6.8],
  [-2.8, 4.4],
  [2.8, 4.4],
  [-4.4, 0.8],
  [4.4, 0.8],
  [0, 2.6],
  [-2.2, -1],
  [2.2, -1],
]
export const berries: Drawing = [
  fine('M-7.6 1.4L-3.4 1-7 4.6zM-7.4-3L-9.5-7.4-4.6-6zM-3.6-6.4L-3-9.6 0-7.2zM2.6-7.4L7-9.5 5.6-6z', '#fff0d8'),
  ...cord('M-7.4 8C-9-2-6-8.4 4.6-6.8', CANE, 1.5),
  ...placed(
    [
      ...DRUPELETS.map(([x, y]) => edged(circle(x, y, 2.6), '#f0509c')),
      filled(DRUPELETS.map(([x, y]) => circle(x - 0.5, y, 0.7)).join(''), '#ffd0e4'),
      edged('M0-6.4Q4-6.4 6-2.4L1.8-3 0-1-1.8-3-6-2.4Q-4-6.4 0-6.4z', LEAF),
    ],
    2.8,
    0.4,
    0.92,
  ),
]
