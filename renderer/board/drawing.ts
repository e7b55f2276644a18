import type { Direction } from '../../shared/rules/board'
import type { Theme } from '../../shared/themes/theme'
import { blend, TURN, type Brush } from './brush'
import { angleOf } from './face'

/** A cell is this many of a drawing's units across. Its origin is the cell's centre. */
const UNITS = 20

/** An SVG path, so that the board and the page's icons draw the very same things. */
export interface Shape {
  path: string
  fill?: string
  stroke?: string
  width?: number
}

export type Drawing = readonly Shape[]

export const INK = '#1d2530'

export const filled = (path: string, fill: string): Shape => ({ path, fill })
export const stroked = (path: string, stroke: string, width: number): Shape => ({ path, stroke, width })
/** A light fill in a dark line, so that it reads on any ground. */
export const outlined = (path: string, fill: string): Shape => ({ path, fill, stroke: INK, width: 1.4 })
/** A light line with a dark outline, so that it reads on any ground. */
export const cased = (path: string, stroke: string, width: number): Drawing => [
  stroked(path, INK, width + 2.2),
  stroked(path, stroke, width),
]

export const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`

/** A square centred on the origin. */
export function square(reach: number, corner: number): string {
  const [side, bend] = [2 * (reach - corner), `a${corner} ${corner} 0 0 1`]
  return `M${corner - reach} ${-reach}h${side}${bend} ${corner} ${corner}v${side}${bend} ${-corner} ${corner}h${-side}${bend} ${-corner} ${-corner}v${-side}${bend} ${corner} ${-corner}z`
}

export function spikes(points: number, inner: number, outer: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [angle, reach] = [(corner * TURN) / (2 * points), corner % 2 ? inner : outer]
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(-reach * Math.cos(angle)).toFixed(1)}`
  })
  return `M${corners.join('L')}z`
}

const paths = new Map<string, Path2D>()

/** A liquid crystal screen has one ink, so there a colour keeps only its lightness. */
function inTheme(colour: string, { pieces, food, ui }: Theme): string {
  if (pieces !== 'dotted') return colour
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255)
  return blend(food, ui.onBackdrop, (0.3 * red + 0.6 * green + 0.1 * blue) ** 1.5) + colour.slice(7)
}

/** Paints a drawing at the origin. Drawings face right, and are turned to face `way`. */
export function paintDrawing({ ctx, theme }: Brush, drawing: Drawing, way: Direction = 'right'): void {
  ctx.save()
  ctx.scale(1 / UNITS, 1 / UNITS)
  if (way !== 'right') ctx.rotate(angleOf(way))
  for (const { path, fill, stroke, width = 1 } of drawing) {
    const traced = paths.get(path) ?? paths.set(path, new Path2D(path)).get(path)!
    if (fill) {
      ctx.fillStyle = inTheme(fill, theme)
      ctx.fill(traced)
    }
    if (!stroke) continue
    ctx.strokeStyle = inTheme(stroke, theme)
    ctx.lineWidth = width
    ctx.stroke(traced)
  }
  ctx.restore()
}
