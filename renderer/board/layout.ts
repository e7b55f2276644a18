import { CANVAS_SIDE } from '../../shared/contract/page-size'

/** In device pixels. */
export const canvasSideAt = (pixelRatio: number): number => Math.round(CANVAS_SIDE * pixelRatio)

/** Where a board lies on a square canvas, in whole device pixels. */
export interface Layout {
  cell: number
  left: number
  top: number
}

export function fitBoard({ width, height }: { width: number; height: number }, side: number): Layout {
  const cell = Math.floor(side / Math.max(width, height))
  return { cell, left: Math.floor((side - cell * width) / 2), top: Math.floor((side - cell * height) / 2) }
}
