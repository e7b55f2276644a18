// What the badges' pictures are put together from, besides the parts of the perks' icons.
import { circle, ellipse, filled, INK, rectangle, spikes, stroked, type Drawing, type Shape } from '../../board/drawing'
import { cord, dots, edged, eye, fine, GOLD, GREEN, LEAF, painted, RED, STEEL, WHITE } from '../perks/parts'
import { EDGE, placed } from '../perks/placed'

export const SNAKE = '#2fbf8a'
export const ORANGE = '#ff9a3c'
export const BLUE = '#4aa3f0'
export const SKY = '#a8e0ff'
export const NAVY = '#34408c'
export const PURPLE = '#9a6ce8'
export const PINK = '#ff9fba'
export const WOOD = '#c98a4b'
export const BARK = '#8a5630'
export const SLATE = '#8fa0b5'

type Pair = [x: number, y: number]

export const line = (path: string, width = 0.9): Shape => stroked(path, INK, width)
export const gleam = (path: string): Shape => stroked(path, '#ffffffc0', 1)

/** A path and its reflection from left to right. The path may use no H, V or A: its numbers must come in pairs. */
export function mirrored(path: string): string {
  let count = 0
  return path + path.replace(/-?(?:\d*\.\d+|\d+)/g, (number) => ` ${count++ % 2 ? number : -Number(number)}`)
}

/** Overlapping shapes in one edge. */
export const merged = (path: string, fill: string): Drawing => [stroked(path, INK, 1.8 * EDGE), filled(path, fill)]

export const star = (x: number, y: number, reach: number, angle = 0, colour = GOLD): Drawing =>
  placed([fine(spikes(5, 0.52 * reach, reach), colour)], x, y, 1, angle)

export const heart = (x: number, y: number, scale = 1, angle = 0): Drawing =>
  placed([fine('M0 2.6C-5-.8-2-4.2 0-1.6 2-4.2 5-.8 0 2.6z', '#ff5470')], x, y, scale, angle)

const STEPS = 8

/** A smooth line through the points, given as x, y, x, y… (a Catmull-Rom spline). */
function curveThrough(numbers: number[]): Pair[] {
  const last = numbers.length / 2 - 1
  return Array.from({ length: last * STEPS + 1 }, (_, step) => {
    const [from, t] = [Math.floor(step / STEPS), (step % STEPS) / STEPS]
    const along = (axis: number) => {
      const [a, b, c, d] = [-1, 0, 1, 2].map((next) => numbers[2 * Math.min(last, Math.max(0, from + next)) + axis])
      return b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    }
    return [along(0), along(1)]
  })
}

/** A spotted snake's body through the points (x, y, x, y…), from the tail. It grows to its `width` over `taper` units. */
export function body(points: number[], width = 3.6, colour = SNAKE, taper = 7): Drawing {
  const curve = curveThrough(points)
  const [left, right, spots]: Pair[][] = [[], [], []]
  let [length, nextSpot] = [0, Math.max(2, 0.6 * taper)]
  curve.forEach(([x, y], at) => {
    const [before, after] = [curve[at - 1] ?? [x, y], curve[at + 1] ?? [x, y]]
    length += Math.hypot(x - before[0], y - before[1])
    const angle = Math.atan2(after[1] - before[1], after[0] - before[0])
    const reach = (width / 2) * Math.min(1, 0.08 + (length / taper) ** 0.6)
    left.push([x + reach * Math.sin(angle), y - reach * Math.cos(angle)])
    right.unshift([x - reach * Math.sin(angle), y + reach * Math.cos(angle)])
    if (length < nextSpot) return
    spots.push([x, y])
    nextSpot += 0.85 * width
  })
  const corners = [...left, ...right].map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`)
  return [edged(`M${corners.join('L')}z`, colour), filled(dots(0.16 * width, ...spots), '#ffffffb8')]
}

const FORKED = 'M0 2.1V3.9L-.9 5M0 3.9L.9 5'
const EYES: Drawing = [...eye(-1.9, -2.3, 2, 0.2, 0.1), ...eye(1.9, -2.3, 2, -0.05, 0.1)]
const FACES = {
  smiling: [...EYES, stroked(FORKED, INK, 1.7), stroked(FORKED, '#ff5470', 0.8), line('M-2 .7q2 1.6 4 0', 0.7)],
  laughing: [...EYES, filled('M-2 .4H2a2 2.1 0 0 1-4 0z', INK), filled(ellipse(0, 1.8, 1, 0.6), PINK)],
  dazed: [
    fine(dots(2, [-1.9, -2.3], [1.9, -2.3]), WHITE),
    line(mirrored('M1.1-3.1L2.7-1.5M2.7-3.1L1.1-1.5') + 'M-1.8 1.4q.6-.9 1.2 0t1.2 0 1.2 0', 0.65),
  ],
} satisfies Record<string, Drawing>

/** A snake's head from the front, about 9 units across. */
export const head = (mood: keyof typeof FACES = 'smiling', colour = SNAKE): Drawing => [
  edged(ellipse(0, 0, 4.4, 3.5), colour),
  ...FACES[mood],
]

export const GLOBE: Drawing = painted(
  circle(0, 0, 7),
  BLUE,
  filled(
    'M-5-4.9Q-3-6.8-.6-7 .6-5-1.4-4.2T-2.4-1.6Q.6-1.4.2 1.4T-2 5.4Q-3.6 4-3.4 1.4-6.6-1-5-4.9zM4.2-5.6Q7.8-2 6.8 1.8 6 4.4 4.6 3.6T3.6.4Q1.4-.6 2.2-2.4T4.2-5.6z',
    LEAF,
  ),
)

export const FIR: Drawing = [
  edged(rectangle(-1.1, 4, 2.2, 4), BARK),
  edged('M0-4L5.6 5.2H-5.6z', '#1f8a58'),
  edged('M0-8L4.2.6H-4.2z', GREEN),
]

/** A bot's head without a face. */
export const BOT: Drawing = [
  ...cord('M0-4V-6.4', STEEL, 0.1),
  fine(circle(0, -7.2, 1.4), RED),
  edged(rectangle(-7.2, -1.6, 14.4, 4, 1), ORANGE),
  ...painted(rectangle(-5.6, -4.4, 11.2, 9.4, 2.2), STEEL, filled('M3.8-4.4q1.8.4 1.8 2.2v5q0 1.8-1.8 2.2z', SLATE)),
]

/** An upright fork, 18 units long, with the tip of its middle tine at the origin. */
export const FORK: Drawing = [
  ...cord('M0 18V5M-2.2 0v3.4a2.2 2.2 0 0 0 4.4 0V0M0 0v5', STEEL, 0.9),
  ...cord('M0 11v7', RED, 1.6),
]
