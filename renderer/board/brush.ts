import { columnOf, rowOf, type Board, type Cell } from '../../shared/rules/board'
import type { Theme } from '../../shared/themes/theme'

export interface Point {
  x: number
  y: number
}

/** A canvas set up so that one unit is one cell, and (0, 0) is the board's top left corner. */
export interface Brush {
  ctx: CanvasRenderingContext2D
  theme: Theme
  board: Board
  /** The size of a device pixel, in cells. */
  pixel: number
}

export const TURN = 2 * Math.PI

export const centreOf = (board: Board, cell: Cell): Point => ({
  x: columnOf(board, cell) + 0.5,
  y: rowOf(board, cell) + 0.5,
})

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share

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

/** Runs `paint` with the origin moved to `at`. Whatever it changes on the context is undone. */
export function paintAt({ ctx }: Brush, at: Point, paint: () => void): void {
  ctx.save()
  ctx.translate(at.x, at.y)
  paint()
  ctx.restore()
}
