import { CANVAS_SIDE } from '../../shared/contract/page-size'
import { columnOf, OFFSET, rowOf, type Board, type Cell, type Direction } from '../../shared/rules/board'
import type { Theme } from '../../shared/themes/theme'
import { fitBoard } from './layout'

export interface Point {
  x: number
  y: number
}

/** A canvas set up so that one unit is one cell, and (0, 0) is the board's top left corner. */
export interface Brush {
  ctx: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D
  theme: Theme
  board: Board
  /** The size of a device pixel, in cells. */
  pixel: number
  /** The board is seen from the side, so no floor lies behind its things. */
  isSideView?: boolean
}

/** A rectangle, in cells. */
export interface Area {
  left: number
  top: number
  right: number
  bottom: number
}

export const areaAround = ({ x, y }: Point, reach: number): Area => ({
  left: x - reach,
  top: y - reach,
  right: x + reach,
  bottom: y + reach,
})

export function areaAlong(points: readonly Point[], reach: number): Area {
  return points.map((point) => areaAround(point, reach)).reduce(union)
}

export const union = (a: Area, b: Area): Area => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
})

export const intersection = (a: Area, b: Area): Area => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
})

/** All the cells, and `beyond` more on every side. */
export const areaOfBoard = ({ width, height }: Board, beyond = 0): Area => ({
  left: -beyond,
  top: -beyond,
  right: width + beyond,
  bottom: height + beyond,
})

export const overlap = (a: Area, b: Area): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

export const TURN = 2 * Math.PI

export const angleOf = (direction: Direction): number => Math.atan2(OFFSET[direction].y, OFFSET[direction].x)

export const centreOf = (board: Board, cell: Cell): Point => ({
  x: columnOf(board, cell) + 0.5,
  y: rowOf(board, cell) + 0.5,
})

/** A thirtieth of the board, in cells: what is measured in it keeps its size on screen whatever the cells' size. */
export const unitOf = ({ width, height }: Board): number => Math.max(width, height) / 30

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most)

export const easeOut = (share: number): number => 1 - (1 - share) ** 3

/** Evenly spread numbers in [0, 1), so that confetti needs no random source. */
export const scatter = (index: number, salt: number): number => (index * salt) % 1

/** Between two colours given as `#rrggbb`. */
export function blend(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number) => parseInt(colour.slice(at, at + 2), 16)
  return `#${[1, 3, 5]
    .map((at) =>
      Math.round(mix(channel(from, at), channel(to, at), share))
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`
}

/** The light comes from above and a little to the left. */
export const SHADOW = { colour: '#14203c2c', x: 0.06, y: 0.17 }

export function arc({ ctx }: Brush, colour: string, width: number, radius: number, from: number, to: number): void {
  ctx.strokeStyle = colour
  ctx.lineWidth = width
  ctx.beginPath()
  ctx.arc(0, 0, radius, from, to)
  ctx.stroke()
}

export function disc({ ctx }: Brush, colour: string, x: number, y: number, radius: number): void {
  ctx.fillStyle = colour
  ctx.beginPath()
  ctx.arc(x, y, radius, 0, TURN)
  ctx.fill()
}

export function oval(
  { ctx }: Brush,
  colour: string,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  angle = 0,
): void {
  ctx.fillStyle = colour
  ctx.beginPath()
  ctx.ellipse(x, y, radiusX, radiusY, angle, 0, TURN)
  ctx.fill()
}

export function line({ ctx }: Brush, colour: string, width: number, points: readonly Point[]): void {
  ctx.strokeStyle = colour
  ctx.lineWidth = width
  ctx.beginPath()
  for (const { x, y } of points) ctx.lineTo(x, y)
  ctx.stroke()
}

/** A rectangle whose edges lie on whole device pixels. */
export function box({ ctx, pixel }: Brush, colour: string, x: number, y: number, width: number, height = width): void {
  const snap = (length: number) => Math.round(length / pixel) * pixel
  ctx.fillStyle = colour
  ctx.fillRect(snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y))
}

/** In CSS pixels. */
const LEAST_TEXT = 13

/** `size`, or the least size at which text on this board can be read. Both are in cells. */
export const legibleSize = (board: Board, size: number): number =>
  Math.max(size, LEAST_TEXT / fitBoard(board, CANVAS_SIDE).cell)

export const fontOfSize = (pixels: number): string => `800 ${pixels}px Nunito, system-ui`

/** Sets the font for text of that size in cells, and returns its size in device pixels. */
function setFont({ ctx, board, pixel }: Brush, size: number): number {
  const pixels = Math.round(legibleSize(board, size) / pixel)
  ctx.font = fontOfSize(pixels)
  return pixels
}

/** In cells, as `size` is. */
export function textWidth(brush: Brush, text: string, size: number): number {
  setFont(brush, size)
  return brush.ctx.measureText(text).width * brush.pixel
}

/** How far a digit's middle is above its baseline, in ems. */
const DIGIT_MIDDLE = 0.35

/** Bold text, centred on a point. With a halo it reads on anything. `size` is in cells, and is raised if it is too small to read. */
export function label(brush: Brush, text: string, at: Point, size: number, colour: string, halo?: string): void {
  const { ctx, pixel } = brush
  paintAt(brush, at, () => {
    // Fonts are laid out badly at sizes below a pixel, so leave the unit of cells.
    ctx.scale(pixel, pixel)
    const pixels = setFont(brush, size)
    ctx.textAlign = 'center'
    if (halo) {
      ctx.lineWidth = pixels / 4
      ctx.strokeStyle = halo
      ctx.strokeText(text, 0, DIGIT_MIDDLE * pixels)
    }
    ctx.fillStyle = colour
    ctx.fillText(text, 0, DIGIT_MIDDLE * pixels)
  })
}

/** A star at the origin. */
export function paintStar({ ctx }: Brush, colour: string, outline: string, points: number, radius: number): void {
  ctx.beginPath()
  for (let corner = 0; corner < 2 * points; corner++) {
    const angle = (corner * TURN) / (2 * points)
    const reach = corner % 2 ? radius / 2 : radius
    ctx.lineTo(reach * Math.sin(angle), -reach * Math.cos(angle))
  }
  ctx.closePath()
  ctx.strokeStyle = outline
  ctx.lineWidth = radius / 7
  ctx.stroke()
  ctx.fillStyle = colour
  ctx.fill()
}

/** Runs `paint` with the origin moved to `at`. Whatever it changes on the context is undone. */
export function paintAt({ ctx }: Brush, at: Point, paint: () => void): void {
  ctx.save()
  ctx.translate(at.x, at.y)
  paint()
  ctx.restore()
}
