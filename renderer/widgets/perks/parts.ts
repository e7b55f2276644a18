// What the icons of perks and rewards are put together from.
import { circle, ellipse, filled, INK, shine, stroked, type Drawing, type Shape } from '../../board/drawing'
import { appleOf } from '../../board/food-shapes'
import { EDGE } from './placed'

export const GREEN = '#14a079'
export const DEEP_GREEN = '#0c7a60'
export const SPOT = '#c9f5d4'
export const LEAF = '#7fd04a'
export const RED = '#ef4b36'
export const GOLD = '#ffd23f'
export const AMBER = '#f09a14'
export const STEEL = '#c9d3de'
export const TONGUE = '#ff6f91'
export const WHITE = '#ffffff'

export const edge = (path: string): Shape => stroked(path, INK, EDGE)
export const edged = (path: string, fill: string): Shape => ({ path, fill, stroke: INK, width: EDGE })
/** For a thing too small for a whole edge. */
export const fine = (path: string, fill: string): Shape => ({ path, fill, stroke: INK, width: 0.7 })
/** A shape with markings or shade, which lie under its edge. */
export const painted = (path: string, fill: string, ...marks: Shape[]): Drawing => [
  filled(path, fill),
  ...marks,
  edge(path),
]
/** A thick line in an edge. */
export const cord = (path: string, colour: string, width: number): Drawing => [
  stroked(path, INK, width + 1.8 * EDGE),
  stroked(path, colour, width),
]

/** Circles of one size, as one path. */
export const dots = (radius: number, ...centres: [x: number, y: number][]): string =>
  centres.map(([x, y]) => circle(x, y, radius)).join('')

export const eye = (x: number, y: number, radius: number, lookX = 0.3, lookY = 0): Drawing => [
  fine(circle(x, y, radius), WHITE),
  filled(circle(x + lookX * radius, y + lookY * radius, 0.52 * radius), INK),
]

export const smiley = (x: number, y: number): Drawing => [
  filled(dots(0.95, [x - 2.2, y], [x + 2.2, y]), INK),
  stroked(`M${x - 1.2} ${y + 1.8}q1.2 1.4 2.4 0`, INK, 0.8),
]

export function sparkle(x: number, y: number, reach: number, colour = GOLD): Shape {
  const bend = `Q${x} ${y} `
  return fine(
    `M${x} ${y - reach}${bend}${x + reach} ${y}${bend}${x} ${y + reach}${bend}${x - reach} ${y}${bend}${x} ${y - reach}z`,
    colour,
  )
}

const apple = (colour: string, shade?: string): Drawing => [
  ...appleOf(colour, shade),
  edged('M.4-7q.8-4.8 7-4-.8 4.8-7 4z', LEAF),
  shine('M-6.4-1q.3-2.8 2.4-3.6'),
]
export const APPLE = apple(RED)
export const GOLDEN_APPLE = apple(GOLD, AMBER)

/** The snake's head from the front. */
export const HEAD: Drawing = [
  edged(ellipse(0, 0, 4.2, 3.3), GREEN),
  ...eye(-1.8, -2.4, 2, 0.35, 0.1),
  ...eye(2, -2.6, 2, 0.35, 0.1),
  stroked('M-1 1q1.4 1.2 2.8-.2', INK, 0.8),
]

export const HEART: Drawing = [
  ...painted(
    'M0 8.8C-6.5 3.8-9.2 1-9.2-2.8A4.9 4.9 0 0 1 0-5 4.9 4.9 0 0 1 9.2-2.8C9.2 1 6.5 3.8 0 8.8z',
    '#f0453a',
    filled('M0 8.8C6.5 3.8 9.2 1 9.2-2.8Q9-5.5 7-6.8C8.5-1 4 3.5-1.6 7.5z', '#c42a38'),
  ),
  shine('M-6.8-2.8q.2-2 2-2.4'),
]

/** The tip of a tail, with its cut end at the lower left. */
export const TAIL: Drawing = [
  ...painted(
    'M-7.2 1.8C-2 2.6 3.8 2.8 3.8-1.6 3.8-5 0-6.2-4-3.2-3-11 9.2-11.4 9.2-1.4 9.2 8.4 0 10-7.2 9z',
    GREEN,
    filled('M9.2-1.4C9.2 8.4 0 10-7.2 9V7.4C0 8.4 8 7 9.2-1.4z', DEEP_GREEN),
    filled(circle(-1.6, 5.4, 1.5) + circle(3.6, 4.2, 1.4) + circle(6.4, -0.4, 1.2) + circle(4.6, -5.2, 0.95), SPOT),
  ),
  edged(ellipse(-7.2, 5.4, 2, 3.6), SPOT),
]
