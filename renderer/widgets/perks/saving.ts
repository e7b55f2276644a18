// The icons of the perks that reward leaving, staying and keeping.
import { circle, ellipse, filled, INK, rectangle, shine, square, stroked, type Drawing } from '../../board/drawing'
import { AMBER, cord, dots, edged, GOLD, GREEN, HEART, painted, RED, WHITE } from './parts'
import { placed } from './placed'

export const nestEgg: Drawing = [
  ...painted(
    'M0-9.3C3.6-9.3 6-3.6 6 0A6 5.6 0 0 1-6 0C-6-3.6-3.6-9.3 0-9.3z',
    '#a8ecd8',
    filled('M2-8.6C4.4-6.6 6-2.8 6 0L3 4Q5.4-2 2-8.6z', '#6fd0b4'),
    filled(circle(1, -5, 1.1) + circle(-2.4, -1.4, 1.3) + circle(2.6, -0.6, 1), GREEN),
  ),
  ...painted(
    'M-8.8 1Q0 4 8.8 1L8 3l1.4 1-2 .8Q6 9.2 0 9.2T-7.4 4.8l-2-.8L-8 3z',
    '#d09a4e',
    stroked('M-6.4 4q4 2 8 1M6.4 4Q4 7-1 7.4M-4.6 6.6l1.4.6', '#85552a', 0.8),
  ),
  edged(circle(6.2, -0.6, 3), GOLD),
  stroked('M6.2-1.6v2', AMBER, 1),
]

export const earlyBird: Drawing = [
  edged(circle(-4.4, -4.4, 4.8), GOLD),
  stroked('M-2 6v3.2M1.4 6v3.2', INK, 1),
  ...cord('M7.2-2Q9 1 7.6 3T7.8 7', GREEN, 1.2),
  edged('M5-4.4L9.4-2.6 5-.8z', AMBER),
  ...painted(
    'M-9.2-1L-3-.6C-3-8.6 6-8.6 5.8-2 5.8 4 3.4 7-.6 7S-7.4 4-9.2-1z',
    '#4aa4f0',
    filled('M5.8-1C5.6 4 3.4 7-.6 7Q-.4 0 5.8-1z', '#ffc9a0'),
  ),
  filled('M-5.6 1.4H0Q-.4 5-2.6 4.6T-5.6 1.4z', '#2568c0'),
  filled(circle(2.6, -3.4, 1), INK),
]

const die = (colour: string, shade: string, pips: string, pipColour: string): Drawing => [
  ...painted(square(5, 1.8), colour, filled('M3.8-4.8L5-4V4L4 5H-4l-.8-1.2H2.6q1.2 0 1.2-1.2z', shade)),
  filled(pips, pipColour),
]
export const allIn: Drawing = [
  ...placed(die(WHITE, '#d5dbe6', dots(1, [-2.4, -2.6], [2.2, -2.6], [2.2, 2], [-2.4, 2]), INK), 3.6, -3.6, 0.92, 18),
  ...placed(
    die(RED, '#c42a38', dots(1, [-2.5, -2.5], [2.1, -2.5], [-0.2, -0.2], [-2.5, 2.1], [2.1, 2.1]), WHITE),
    -3,
    3,
    1.08,
    -14,
  ),
]

const [PINK, ROSE] = ['#ffa8c4', '#f07ca4']
export const piggy: Drawing = [
  edged(circle(-1.4, -6.4, 2.9), GOLD),
  stroked('M-1.4-7.4v1.8', AMBER, 1),
  edged(rectangle(-5.6, 5, 3.2, 4.2, 1) + rectangle(1, 5, 3.2, 4.2, 1), ROSE),
  stroked('M-7.6 1q-2.4 0-1.6-2.4', INK, 1),
  ...painted(ellipse(-0.4, 1.8, 7.4, 5.8), PINK, filled('M7 1.8A7.4 5.8 0 0 1-6 5.6Q4 8 7 1.8z', ROSE)),
  edged('M1.6-3Q2.4-6 5-5.8 5.8-4 4.8-1.8', ROSE),
  edged(rectangle(6, 0, 3.3, 4.2, 1.3), ROSE),
  stroked('M-3.4-2.2h3.6', INK, 1),
  filled(circle(3.6, 0.6, 0.95), INK),
  shine('M-5.8 1q.2-1.2 1-1.8'),
]

const wing = (side: number) =>
  edged(
    `M${2 * side} -1Q${3 * side} -7.4 ${9.3 * side} -8Q${9.8 * side} -5.4 ${8.2 * side} -4.4Q${9.8 * side} -2.4 ${7.6 * side} -1Q${8.4 * side} 1.6 ${4 * side} 2z`,
    '#e0f4ff',
  )
export const secondWind: Drawing = [
  wing(-1),
  wing(1),
  ...placed(HEART.slice(0, -1), 0, 2.6, 0.72),
  stroked('M0 .8v4.4M-2.2 3h4.4', WHITE, 1.5),
]
