import type { Board, Cell } from '../../shared/rules/board'
import { areaAround, centreOf, paintAt, type Area, type Brush } from './brush'

/** From back to front. */
export const LAYERS = ['ground', 'snakes', 'air'] as const

/** One thing on the board. Times are those of `performance.now()`. */
export interface Sprite {
  layer: (typeof LAYERS)[number]
  /** It paints nothing outside this. */
  area: Area
  /** Sprites with the same key look the same, so one that is in two scenes running need not be painted again. */
  key?: string
  /** Until then it changes from frame to frame. */
  movesUntil?: number
  paint(brush: Brush, now: number): void
}

export interface Scene {
  board: Board
  /** From back to front. */
  sprites: Sprite[]
}

/** A still thing that is painted around the centre of one cell, and reaches at most one cell from there. */
export function cellSprite(
  board: Board,
  cell: Cell,
  look: string,
  paint: (brush: Brush) => void,
  layer: Sprite['layer'] = 'ground',
): Sprite {
  const centre = centreOf(board, cell)
  return {
    layer,
    key: `${look} ${cell}`,
    area: areaAround(centre, 1),
    paint: (brush) => paintAt(brush, centre, () => paint(brush)),
  }
}
