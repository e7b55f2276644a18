// The icons of the perks that change how the snake moves and crashes.
import { circle, ellipse, filled, INK, rectangle, shine, stroked, type Drawing } from '../../board/drawing'
import { appleOf } from '../../board/food-shapes'
import {
  AMBER,
  APPLE,
  cord,
  DEEP_GREEN,
  dots,
  edge,
  edged,
  eye,
  GOLD,
  GOLDEN_APPLE,
  GREEN,
  HEAD,
  painted,
  RED,
  SPOT,
  STEEL,
  TONGUE,
} from './parts'
import { placed } from './placed'

export const ghost: Drawing = [
  ...painted('M-9.3 3.4Q0 1 9.3-5.6 8.4 5-9.3 8.6l1-2.6z', GREEN, filled(circle(-6.4, 5.2, 0.9), SPOT)),
  ...painted(
    'M-6.4-3.2a5.8 6 0 0 1 11.6 0Q5 4 7.4 8.6 4.6 9.4 3.4 7.4 1.6 10.6-.4 7.6-2.6 10.4-4 7.4-6.4 3-6.4-3.2z',
    '#f1ecff',
    filled('M-5.9 2.4Q0 .6 5.2-2.8 5.2 0 5.5 2 1.6 5.4-4 7.4z', '#14a07950'),
  ),
  filled(ellipse(-2.6, -4.2, 1.1, 1.6) + ellipse(1.6, -4.2, 1.1, 1.6), INK),
  filled('M-2.8-1.4H1.8a2.3 2.6 0 0 1-4.6 0z', INK),
  stroked('M-.5.2V2.6l-1.1 1.3M-.5 2.6L.6 3.9', '#f2506b', 1.2),
]

export const wrap: Drawing = [
  edged(rectangle(-8, -9, 16, 18, 2.4), '#9cdaff'),
  edged('M9.3-6.8H3Q-2-6.8-5-5-2-2.8 3-2.8H9.3L8.6-4.8z', GREEN),
  edged('M-9.3 2.4H0v4H-9.3l.7-2z', GREEN),
  filled(dots(0.9, [6, -4.8], [2.2, -4.8], [-5.8, 4.4]), SPOT),
  ...placed(HEAD, 1, 4),
]

export const hugger: Drawing = [
  ...painted(
    rectangle(-9.3, -9.3, 6.6, 18.6, 1),
    '#d8643e',
    stroked('M-9-4.7h6M-9 0h6M-9 4.7h6M-6-9v4.3M-6 0v4.7', '#ffdcb8', 0.9),
  ),
  stroked('M5.6 0L4.8-4M7.4 0l.4-3.6', INK, 1),
  edged('M-6 9.2Q-4 6 0 6h3.6V1.4a2.7 2.7 0 0 1 5.4 0V5q0 4.2-4 4.2z', '#ffe3a8'),
  ...painted(
    circle(-1, 2.2, 5.2),
    '#5ab0f0',
    stroked('M-.6 2.4a1 1 0 1 1-1-1.4 2.2 2.2 0 0 1 3 2.6C.6 6-4 5.5-4 1.6', '#1f5aa8', 1),
  ),
  ...eye(4.6, -4.2, 1.6),
  ...eye(8, -3.8, 1.6),
  stroked('M5.6 2.4q1 1.1 2 0', INK, 0.7),
]

const LIZARD = '#ff9a3c'
const LEGS = 'M-5.8-5.6L-4.6-3.2H4.6L5.8-5.6M-5.6 3.2L-4.4.4H4.4L5.6 3.2'
const TRUNK = 'M0-11.4C3-11.4 4.4-6.6 2-5Q3.2-1 1.7 3L.8 2.4 0 3-.8 2.4-1.7 3Q-3.2-1-2-5C-4.4-6.6-3-11.4 0-11.4z'
export const lizard: Drawing = placed(
  [
    stroked(LEGS, INK, 3.6),
    stroked(TRUNK, INK, 2),
    stroked(LEGS, LIZARD, 1.7),
    filled(TRUNK, LIZARD),
    filled(dots(0.85, [0, -3.6], [0, -0.8]), '#d9532a'),
    ...eye(-2.2, -7.8, 1.7, 0, -0.2),
    ...eye(2.2, -7.8, 1.7, 0, -0.2),
    edged('M-2.2 5.4l1.1.8L0 5.2l1.1 1 1.1-.8C2 8 2.4 9.4 4.8 9.6 1 13.6-2.8 10-2.2 5.4z', GOLD),
  ],
  -0.2,
  -0.4,
  0.97,
  45,
)

const SIDE_HEAD = 'M-5-6.4C-3-9.6 3-10 5.6-8.4q1 1.2-.4 1.9L1-4.4 3.2-1.6C2.6.4-1.6.2-3.4-2.2'
export const ouroboros: Drawing = [
  filled('M-1-4.6L5.4-7 4-1.4z', '#c42a48'),
  ...painted(
    'M-3-7.8A8.8 8.8 0 1 0 8.8.6Q8.6-4.4 1.6-4.8 6-2.6 5.6 1A5 5 0 1 1-2-3.4z',
    GREEN,
    filled('M8.8.6Q8.6-4.4 1.6-4.8 6-2.6 5.6 1l-.2 1 3.2.8z', GOLD),
    filled(dots(0.95, [-6.4, -1.4], [-5.8, 3.4], [-2.2, 6.4], [2.6, 6.4]), SPOT),
  ),
  filled(SIDE_HEAD, GREEN),
  edge(SIDE_HEAD),
  ...eye(-1, -6.8, 2.4, 0.3, 0.15),
]

const horn = (side: number): Drawing => [
  edged(
    `M${2.6 * side} -5.6C${4 * side} -10.5 ${10 * side} -9 ${9.4 * side} -3Q${9 * side} 1.4 ${5 * side} 1.6Q${7.4 * side} -1 ${6.6 * side} -3.2Q${6 * side} -4.6 ${4.6 * side} -2.6z`,
    '#ffe0a0',
  ),
  stroked(`M${6 * side} -7.6L${5.6 * side} -5.4M${8.8 * side} -4.8L${7.2 * side} -4`, '#c98a2e', 0.8),
]
export const ram: Drawing = [
  ...painted('M-5.6-1H5.6Q6.8 9.2 0 9.2T-5.6-1z', GREEN, filled('M4-1h1.6Q6.8 9.2 0 9.2 5 7 4-1z', DEEP_GREEN)),
  ...eye(-2.4, 1.8, 2.2, 0.15, 0.1),
  ...eye(2.4, 1.8, 2.2, -0.15, 0.1),
  stroked('M-2 6q2 1.4 4 0', INK, 0.9),
  ...painted('M-6-.8C-6-9.5 6-9.5 6-.8L0 1.2z', STEEL, filled('M0-7.3Q6-7 6-.8L0 1.2z', '#93a2b5')),
  ...horn(-1),
  ...horn(1),
]

export const tongue: Drawing = [
  ...placed(APPLE, 5.2, -4.6, 0.43),
  ...cord('M-3 2.6C3 1 1.4 8.4 5.6 7.8S8.2 3 5.6 2M5.6 2L3.4 .2M5.6 2L7.2-.2', TONGUE, 1.5),
  ...painted(
    'M-7.8 8.4Q-7.4 6-8.6 3C-11.4-5-3-5.4.6-2.2q.9 1.4-.6 2.1L-4 2.2-.8 4.4Q-1.2 6-3.8 6L-3.6 8.4Q-5.6 10-7.8 8.4z',
    GREEN,
    filled(circle(-6.4, 2.8, 0.9) + circle(-5.7, 6.8, 0.9), SPOT),
  ),
  ...eye(-5, -3.2, 2.5, 0.35, -0.15),
]

export const coil: Drawing = [
  ...placed(GOLDEN_APPLE, 2.6, -2.4, 0.6),
  ...cord('M-5.4 5.8Q0 8 6.2 5.4', GREEN, 2.8),
  ...cord('M-6.2-4Q-8.4 2-3 2.8T7 1.4', GREEN, 2.8),
  filled(dots(0.7, [-5.4, 1.6], [-1, 3], [3.4, 2.5], [-3.4, 6.5], [0.4, 6.9], [4.2, 6.2]), SPOT),
  ...placed(HEAD, -5, -4.2),
]

export const charge: Drawing = [
  stroked('M-8.8-1L-5-4.8M1 8.8L4.8 5', AMBER, 1.3),
  ...placed(
    [
      edged('M-10-3h3.6L-4 0l-2.4 3H-10L-8.6 0z', '#58b7ff'),
      ...cord('M-7.6 0H8', '#ffe0a0', 1.2),
      edged('M6.4-4L13 0 6.4 4z', '#58b7ff'),
    ],
    0,
    0,
    1,
    -45,
  ),
  ...placed(appleOf(RED), -0.2, 0.2, 0.53),
  shine('M-3.2-.4q.1-1.2 1-1.6'),
]
