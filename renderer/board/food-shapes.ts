import type { FoodShape } from '../../shared/themes/theme'
import { arc, box, disc, line, oval, paintAt, TURN, type Brush } from './brush'

const INK = '#3a1410'
const STALK = '#6b4423'
const SHINE = '#ffffff80'

const stroke = (brush: Brush, colour: string, width: number, ...points: [number, number][]): void =>
  line(
    brush,
    colour,
    width,
    points.map(([x, y]) => ({ x, y })),
  )

/** `worried` is true when a head is near. */
function paintFace(brush: Brush, y: number, worried: boolean): void {
  for (const side of [-0.15, 0.15]) {
    if (worried) disc(brush, '#ffffff', side, y, 0.12)
    disc(brush, INK, side, y, 0.055)
  }
  if (worried) oval(brush, INK, 0, y + 0.22, 0.06, 0.08)
  else stroke(brush, INK, 0.045, [-0.08, y + 0.15], [0, y + 0.2], [0.08, y + 0.15])
}

function halfDisc({ ctx }: Brush, colour: string, radius: number): void {
  ctx.fillStyle = colour
  ctx.beginPath()
  ctx.arc(0, -0.2, radius, 0, TURN / 2)
  ctx.fill()
}

/** Each is drawn around the origin. */
export const FOOD_SHAPES: Record<FoodShape, (brush: Brush, worried: boolean) => void> = {
  apple(brush, worried) {
    const { food, leaf } = brush.theme
    stroke(brush, STALK, 0.08, [0, -0.3], [-0.05, -0.52])
    for (const side of [-1, 1]) oval(brush, food, side * 0.13, 0.05, 0.37, 0.45, side * 0.25)
    oval(brush, leaf, 0.2, -0.44, 0.2, 0.1, -0.5)
    oval(brush, SHINE, -0.3, -0.17, 0.06, 0.11, 0.6)
    paintFace(brush, 0.04, worried)
  },
  cherries(brush, worried) {
    stroke(brush, STALK, 0.07, [-0.2, 0], [0.1, -0.52], [0.3, 0])
    oval(brush, brush.theme.leaf, 0.3, -0.48, 0.2, 0.09, 0.2)
    disc(brush, '#b81843', 0.27, 0.1, 0.28)
    disc(brush, '#ea2f57', -0.16, 0.18, 0.35)
    oval(brush, SHINE, -0.35, 0, 0.05, 0.08, 0.6)
    paintAt(brush, { x: -0.16, y: 0 }, () => paintFace(brush, 0.16, worried))
  },
  strawberry(brush, worried) {
    const { ctx, theme } = brush
    ctx.fillStyle = '#f43b52'
    ctx.beginPath()
    ctx.moveTo(0, -0.36)
    ctx.bezierCurveTo(0.8, -0.5, 0.4, 0.45, 0, 0.54)
    ctx.bezierCurveTo(-0.4, 0.45, -0.8, -0.5, 0, -0.36)
    ctx.fill()
    for (const [x, y] of [
      [-0.34, -0.12],
      [0.34, -0.12],
      [-0.24, 0.2],
      [0.24, 0.2],
      [0, 0.4],
    ])
      oval(brush, '#ffe9a0', x, y, 0.03, 0.045)
    for (const lean of [-1, 0, 1])
      oval(brush, theme.leaf, lean * 0.18, -0.4 + 0.04 * Math.abs(lean), 0.17, 0.08, lean ? -lean * 0.3 : TURN / 4)
    paintFace(brush, -0.02, worried)
  },
  orange(brush, worried) {
    disc(brush, '#d96a08', 0, 0.04, 0.47)
    disc(brush, '#ff9420', -0.02, 0.01, 0.44)
    oval(brush, brush.theme.leaf, 0.16, -0.44, 0.19, 0.09, -0.35)
    oval(brush, SHINE, -0.26, -0.2, 0.06, 0.11, 0.7)
    paintFace(brush, 0.03, worried)
  },
  melon(brush, worried) {
    halfDisc(brush, '#237a35', 0.62)
    halfDisc(brush, '#e9f8d0', 0.53)
    halfDisc(brush, '#fb5468', 0.48)
    for (const side of [-1, 1]) oval(brush, INK, side * 0.34, -0.08, 0.03, 0.05, -side * 0.7)
    paintFace(brush, -0.06, worried)
  },
  doughnut(brush) {
    arc(brush, '#a8632b', 0.36, 0.33, 0, TURN)
    arc(brush, '#ff7fb5', 0.26, 0.32, 0, TURN)
    for (let sprinkle = 0; sprinkle < 7; sprinkle++) {
      const angle = (sprinkle * TURN) / 7
      oval(
        brush,
        ['#ffffff', '#ffe45c', '#5cc8ff'][sprinkle % 3],
        0.32 * Math.cos(angle),
        0.32 * Math.sin(angle),
        0.07,
        0.03,
        3 * angle,
      )
    }
  },
  ball(brush) {
    disc(brush, brush.theme.leaf, 0, 0, 0.45)
    disc(brush, brush.theme.food, 0, 0, 0.39)
  },
  cross(brush) {
    // From the cell's corner, which lies on a whole device pixel as its centre may not.
    brush.ctx.translate(-0.5, -0.5)
    for (const [x, y] of [
      [1, 0],
      [0, 1],
      [2, 1],
      [1, 2],
    ])
      box(brush, brush.theme.food, x / 4, y / 4, 1 / 4)
  },
}
