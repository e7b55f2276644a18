import type { FoodShape, Theme } from '../../shared/themes/theme'
import { FOOD_LOOKS, type FoodLook } from '../../shared/themes/wardrobe'
import { blend, box, type Brush } from './brush'
import { circle, ellipse, filled, INK, outline, outlined, paintDrawing, shine, stroked, type Drawing } from './drawing'

/** `worried` is true when a head is near. */
function face(x: number, y: number, worried: boolean): Drawing {
  const eyes = (radius: number) => circle(x - 2.9, y, radius) + circle(x + 2.9, y, radius)
  return worried
    ? [filled(eyes(2.3), '#ffffff'), filled(eyes(1.1) + ellipse(x, y + 4.1, 1.2, 1.5), INK)]
    : [filled(eyes(1.15), INK), stroked(`M${x - 1.6} ${y + 2.6}q1.6 1.8 3.2 0`, INK, 0.95)]
}

/** A fruit's body, darker along its lower right, as the light has it. */
const fruit = (body: string, lit: string, colour: string, shade = blend(colour, '#5a0a28', 0.26)): Drawing => [
  filled(body, shade),
  filled(lit, colour),
  outline(body),
]

export const appleOf = (colour: string, shade?: string): Drawing => [
  stroked('M0-5q0-3-1.6-5', INK, 1.8),
  ...fruit(
    'M0-6C5-9.5 9.5-5.5 9.3 0 9 6 5 10.5 0 8.8-5 10.5-9 6-9.3 0-9.5-5.5-5-9.5 0-6z',
    'M0-6C5-9.5 8.5-5.5 8 0 7.5 5 3 8 0 7-4 8-8.5 5-9.3 0-9.5-5.5-5-9.5 0-6z',
    colour,
    shade,
  ),
]

const leafAt = (x: number, y: number, { leaf }: Theme) =>
  outlined(`M${x} ${y}q.8-4.8 7-4-.8 4.8-7 4z`, blend(leaf, '#b8f060', 0.35))

const FRUITS: Record<FoodLook, (theme: Theme, worried: boolean) => Drawing> = {
  apple: (theme, worried) => [
    ...appleOf(theme.food),
    leafAt(0.4, -7, theme),
    shine('M-6.6-1.8q.3-2.4 2.2-3'),
    ...face(0, 0.6, worried),
  ],
  cherries: (theme, worried) => [
    stroked('M-3-3Q-2-7 1-9.5 4-6 5-3', INK, 1.5),
    outlined(circle(4.6, 1, 5), '#b81843'),
    ...fruit(circle(-2.8, 3, 6.7), circle(-3.5, 2.2, 5.7), '#f23a60'),
    leafAt(1.2, -7.6, theme),
    shine('M-7 0q.6-1.2 1.8-1.6'),
    ...face(-2.8, 2.4, worried),
  ],
  strawberry: (theme, worried) => [
    ...fruit('M0-7C14-9.5 9 7 0 9.8-9 7-14-9.5 0-7z', 'M0-7C12-9.5 7 5.5-1 8-9.5 5-13-9.5 0-7z', '#f43b52'),
    stroked('M-6-3v.6M6-3v.6M-4.4 3v.6M4.4 3v.6M0 6.6v.6', '#ffe9a0', 1.2),
    outlined('M0-11l1.8 2.6 4.7-.8-2 3.8L1.5-6 0-4l-1.5-2-3 .6-2-3.8 4.7.8z', blend(theme.leaf, '#b8f060', 0.35)),
    ...face(0, 0, worried),
  ],
  orange: (theme, worried) => [
    ...fruit(circle(0, 0.7, 8.8), circle(-0.8, -0.2, 7.6), '#ff9a24'),
    leafAt(-0.4, -7, theme),
    shine('M-6.2-1.8q.6-2.2 2.6-3.2'),
    ...face(0, 0.8, worried),
  ],
  melon: (_, worried) => [
    filled('M-10-5h20a10 12.5 0 0 1-20 0z', '#2f9a45'),
    filled('M-8-5h16a8 10.2 0 0 1-16 0z', '#e9f8d0'),
    filled('M-7-5h14a7 9 0 0 1-14 0z', '#fb5468'),
    outline('M-10-5h20a10 12.5 0 0 1-20 0z'),
    ...face(0, -1.7, worried),
  ],
  doughnut: () => [
    stroked(circle(0, 0, 6), '#e0a05a', 6.4),
    stroked(circle(-0.2, -0.5, 5.6), '#ff7fb5', 4.6),
    outline(circle(0, 0, 9.2) + circle(0, 0, 2.8)),
    stroked('M-6-2.5l.8-1.4M4.5 3l1.2-1', '#ffffff', 1.2),
    stroked('M-1.2-6.2l1.6.3M-4.5 3l1.2 1', '#ffe45c', 1.2),
    stroked('M4.3-4l.9 1.4M0 5l1.4.2', '#5cc8ff', 1.2),
  ],
}

/** A liquid crystal food's dots, in quarters of a cell from its corner. */
const CROSS = [
  [1, 0],
  [0, 1],
  [2, 1],
  [1, 2],
]

export function foodDrawing(theme: Theme, shape = theme.foodShape, worried = false): Drawing {
  if (shape === 'ball') return [filled(circle(0, 0, 9), theme.leaf), filled(circle(0, 0, 7.8), theme.food)]
  if (shape === 'cross') return CROSS.map(([x, y]) => filled(`M${5 * x - 7.5} ${5 * y - 7.5}h5v5h-5z`, theme.food))
  return FRUITS[shape](theme, worried)
}

type PaintFood = (brush: Brush, worried: boolean) => void

const painterOf =
  (shape: FoodShape): PaintFood =>
  (brush, worried) =>
    paintDrawing(brush, foodDrawing(brush.theme, shape, worried))

/** Each is drawn around the origin. */
export const FOOD_SHAPES: Record<FoodShape, PaintFood> = {
  ...(Object.fromEntries(FOOD_LOOKS.map((look) => [look, painterOf(look)])) as Record<FoodLook, PaintFood>),
  ball: painterOf('ball'),
  cross(brush) {
    // From the cell's corner, which lies on a whole device pixel as its centre may not.
    brush.ctx.translate(-0.5, -0.5)
    for (const [x, y] of CROSS) box(brush, brush.theme.food, x / 4, y / 4, 1 / 4)
  },
}
