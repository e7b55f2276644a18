import type { Direction } from '../../shared/rules/board'
import type { Theme } from '../../shared/themes/theme'
import { angleOf, blend, oval, SHADOW, TURN, type Brush } from './brush'

/** A cell is this many of a drawing's units across. Its origin is the cell's centre. */
export const UNITS = 20

/** An SVG path, so that the board and the page's icons draw the very same things. */
export interface Shape {
  path: string
  fill?: string
  stroke?: string
  width?: number
}

export type Drawing = readonly Shape[]

export const INK = '#1d2530'
/** The width of the line round every thing. */
export const OUTLINE = 1.4

export const filled = (path: string, fill: string): Shape => ({ path, fill })
export const stroked = (path: string, stroke: string, width: number): Shape => ({ path, stroke, width })
/** A light fill in a dark line, so that it reads on any ground. */
export const outlined = (path: string, fill: string): Shape => ({ path, fill, stroke: INK, width: OUTLINE })
/** The dark line alone, for a thing that is filled with several colours. */
export const outline = (path: string): Shape => stroked(path, INK, OUTLINE)
/** The gleam on a thing's upper left. */
export const shine = (path: string): Shape => stroked(path, '#ffffffa8', 1.4)
/** A light line with a dark outline, so that it reads on any ground. */
export const cased = (path: string, stroke: string, width: number): Drawing => [
  stroked(path, INK, width + 1.8 * OUTLINE),
  stroked(path, stroke, width),
]

/** The shapes here all run clockwise, so that several in one path make their union. */
export const ellipse = (x: number, y: number, radiusX: number, radiusY: number): string =>
  `M${x - radiusX} ${y}a${radiusX} ${radiusY} 0 1 1 ${2 * radiusX} 0a${radiusX} ${radiusY} 0 1 1 ${-2 * radiusX} 0z`

export const circle = (x: number, y: number, radius: number): string => ellipse(x, y, radius, radius)

export function rectangle(left: number, top: number, width: number, height: number, corner = 0): string {
  const [across, down, bend] = [width - 2 * corner, height - 2 * corner, `a${corner} ${corner} 0 0 1`]
  return `M${left + corner} ${top}h${across}${bend} ${corner} ${corner}v${down}${bend} ${-corner} ${corner}h${-across}${bend} ${-corner} ${-corner}v${-down}${bend} ${corner} ${-corner}z`
}

/** A square centred on the origin. */
export const square = (reach: number, corner: number): string => rectangle(-reach, -reach, 2 * reach, 2 * reach, corner)

export function spikes(points: number, inner: number, outer: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [angle, reach] = [(corner * TURN) / (2 * points), corner % 2 ? inner : outer]
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(-reach * Math.cos(angle)).toFixed(1)}`
  })
  return `M${corners.join('L')}z`
}

const paths = new Map<string, Path2D>()
const cachedPath = (path: string): Path2D => paths.get(path) ?? paths.set(path, new Path2D(path)).get(path)!

/** A liquid crystal screen has one ink, so there a colour keeps only its lightness. */
export function inTheme(colour: string, { pieces, food, ui }: Theme): string {
  if (pieces !== 'dotted') return colour
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255)
  return blend(food, ui.onBackdrop, (0.3 * red + 0.6 * green + 0.1 * blue) ** 1.5) + colour.slice(7)
}

function paintShapes({ ctx, theme }: Brush, drawing: Drawing, way: Direction, trace: typeof cachedPath): void {
  ctx.save()
  ctx.scale(1 / UNITS, 1 / UNITS)
  if (way !== 'right') ctx.rotate(angleOf(way))
  for (const { path, fill, stroke, width = 1 } of drawing) {
    const traced = trace(path)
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

/** Paints a drawing at the origin. Drawings face right, and are turned to face `way`. */
export const paintDrawing = (brush: Brush, drawing: Drawing, way: Direction = 'right'): void =>
  paintShapes(brush, drawing, way, cachedPath)

/** Paints a drawing that was made for one board, and keeps none of its paths. */
export const paintOnce = (brush: Brush, drawing: Drawing): void =>
  paintShapes(brush, drawing, 'right', (path) => new Path2D(path))

/** The shadow of a thing that stands at the origin. The plain themes have none. */
export function paintShadow(brush: Brush): void {
  if (brush.theme.isGarden && !brush.isSideView) oval(brush, SHADOW.colour, SHADOW.x, 0.24 + SHADOW.y, 0.45, 0.17)
}

/** Paints a thing that stands on the floor, on its shadow. */
export function paintStanding(brush: Brush, drawing: Drawing, way?: Direction): void {
  paintShadow(brush)
  paintDrawing(brush, drawing, way)
}

/** A shape that is turned to face one side of its cell. */
export interface Part {
  shape: Shape
  side: Direction
}

/** A drawing on each of those sides. It goes shape by shape, so that sides which meet are one thing. */
export const partsOf = (drawing: Drawing, sides: readonly Direction[]): Part[] =>
  drawing.flatMap((shape) => sides.map((side) => ({ shape, side })))

export function paintParts(brush: Brush, parts: Part[]): void {
  for (const { shape, side } of parts) paintDrawing(brush, [shape], side)
}
