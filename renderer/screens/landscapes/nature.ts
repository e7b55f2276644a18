// Drawings that several landscapes share. Those that stand have their origin at their foot.
// Nothing in a landscape has the board's dark outline, so that only what matters to play stands out.
import { blend } from '../../board/brush'
import { circle, ellipse, filled, stroked, type Drawing } from '../../board/drawing'
import { puffs, strewn } from './parts'

export const EYE = '#26202c'

const SHADE = '#0a203030'

export const shadow = (radius: number) => filled(ellipse(3, 0, radius, radius / 5), SHADE)

export const cloud = (lit: string, shaded: string): Drawing => [
  filled('M-58 0a14 14 0 0 1 2-28 22 22 0 0 1 30-12 28 28 0 0 1 52 2 19 19 0 0 1 26 12 13 13 0 0 1 4 26z', lit),
  filled('M-58 0a14 14 0 0 1-12-10q16 6 30-2 18 10 38 1 20 9 38-1 16 8 31 2A13 13 0 0 1 56 0z', shaded),
]
export const WHITE_CLOUD = cloud('#eef8fb', '#c6e2f0')

export const BIRD: Drawing = [filled('M-14-3q8-7 14 1 6-8 14-1-8-2-14 6-6-8-14-6z', '#f6fbff')]

/** A round mass of leaves about a point `y` below the origin, lit from the upper left. */
export const foliage = (colour: string, y = 0): Drawing => [
  filled(
    puffs(-32, y + 10, 24, 32, y + 10, 24, 0, y + 14, 28, -20, y - 16, 26, 18, y - 18, 27),
    blend(colour, '#0c3a3a', 0.3),
  ),
  filled(puffs(-34, y + 5, 20, 26, y + 2, 20, -4, y + 4, 24, -20, y - 18, 24, 15, y - 21, 23), colour),
  filled(
    `M-42 ${y - 20}a22 22 0 0 1 39-12 21 21 0 0 1 32-4q-10 1-13 8-9-4-16 4-9-5-17 3-10-4-14 5-6-5-11-4z`,
    blend(colour, '#eaff9a', 0.2),
  ),
  stroked(`M-30 ${y + 4}q4 6 9 1m17-13q4 6 9 1m11 13q4 6 9 1`, blend(colour, '#0c3a3a', 0.22), 2.2),
]

export const bush = (colour: string): Drawing => [filled(ellipse(3, 36, 58, 11), SHADE), ...foliage(colour)]

export const TUFT: Drawing = [filled('M-9 0q0-9-5-15 8 3 10 10 0-12 4-18 3 8 3 18 4-8 11-10-5 6-5 15z', '#0c3a2a40')]

export const blades = (top: number, bottom: number, colour: string) =>
  stroked(
    strewn(60, top, bottom, (x, y, roll) => `M${x} ${y}l-2-${4 + 3 * roll}M${x + 4} ${y}l1-${6 + 3 * roll}`),
    colour,
    2,
  )

export const daisy = (petals: string, heart = '#f7b52c'): Drawing => [
  stroked('M0 0q-3-12 0-26', '#2c7a44', 2.4),
  filled('M-1-6q2-9 11-9-1 9-11 9z', '#3d9450'),
  filled(puffs(0, -34, 4.6, 6, -29.5, 4.6, 3.7, -22.5, 4.6, -3.7, -22.5, 4.6, -6, -29.5, 4.6), petals),
  filled(circle(0, -27.5, 3.6), heart),
]

export const SUNFLOWER: Drawing = [
  stroked('M0 0q-6-45 0-88', '#2f7a3c', 5),
  filled('M-3-26q4-22 28-20-4 22-28 20zM-3-44q-6-20-27-16 6 19 27 16z', '#3f9a48'),
  filled(
    Array.from({ length: 11 }, (_, petal) =>
      circle(18 * Math.cos(petal * 0.571), -98 + 18 * Math.sin(petal * 0.571), 7),
    ).join(''),
    '#f9c22e',
  ),
  filled(circle(0, -98, 14), '#7a4620'),
  filled(puffs(-5, -102, 1.6, 3, -104, 1.6, 6, -97, 1.6, -1, -96, 1.6, -6, -93, 1.6, 2, -90, 1.6), '#a86a30'),
]

export const butterfly = (colour: string): Drawing => [
  filled('M0 0C-16-18-20 2-6 2-14 10-2 14 0 3 2 14 14 10 6 2 20 2 16-18 0 0z', colour),
  stroked('M0-3v8', EYE, 2),
]

/** Large leaves in the foreground. */
export const fronds = (colour: string): Drawing => [
  filled('M0 0Q-34-40-18-96 16-54 0 0zM0 0Q6-58 54-78 52-24 0 0zM0 0q40-40 92-26Q56 12 0 0z', colour),
  stroked('M0 0Q-8-44-16-80M0 0Q26-34 46-66M0 0q40-14 76-22', blend(colour, '#b8f0a0', 0.16), 2),
]
