import type { BoardView } from '../../shared/play/board-view'
import type { Board, Cell } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import type { Theme } from '../../shared/themes/theme'
import { areaAround, centreOf, clamp, label, paintAt, TURN, unitOf, type Area, type Brush, type Point } from './brush'

/** From back to front. Numbers lie over bodies and under heads, so that they are read and hide no face. */
export const LAYERS = [
  'floor',
  'tubes',
  'ground',
  'food',
  'things',
  'tops',
  'casings',
  'bodies',
  'numbers',
  'heads',
  'air',
  'night',
  'warnings',
  'news',
] as const
export type Layer = (typeof LAYERS)[number]

/** One thing on the board. Times are those of `performance.now()`. */
export interface Sprite {
  layer: Layer
  /** The sprite paints nothing outside this area. */
  area: Area
  /** Sprites with equal keys look alike, so a sprite that stays from one scene to the next is not repainted. */
  key?: string
  /** The sprite is animated until this time. */
  movesUntil?: number
  /** The time between repaints, for a slow animation that does not need every frame. */
  frameMs?: number
  paint(brush: Brush, now: number): void
}

export interface Scene {
  board: Board
  walls: readonly Cell[]
  isSideView?: boolean
  /** From back to front. */
  sprites: Sprite[]
}

export const isMoving = ({ movesUntil = -Infinity }: Sprite, now: number): boolean => now < movesUntil

/** The moment that a sprite shows at `now`. */
export const momentOf = (sprite: Sprite, now: number): number =>
  sprite.frameMs && isMoving(sprite, now) ? now - (now % sprite.frameMs) : now

/** Items overflow their cell a little, to be legible. Boards up to `side` cells across scale them down to fit. */
const CLOSE_UP = { side: 10, scale: 0.86 }
const LOOSE_LAYERS: Layer[] = ['ground', 'food', 'things', 'tops', 'casings']

/** Paints a thing of that layer about a point. */
export function paintThing(brush: Brush, at: Point, layer: Layer, paint: () => void): void {
  const isCloseUp = Math.max(brush.board.width, brush.board.height) <= CLOSE_UP.side && LOOSE_LAYERS.includes(layer)
  paintAt(brush, at, () => {
    // Seen from the side, a thing that was scaled down would hover over the ground.
    if (isCloseUp && !brush.isSideView) brush.ctx.scale(CLOSE_UP.scale, CLOSE_UP.scale)
    paint()
  })
}

/** A thing that is painted around the centre of one cell, and reaches at most one cell from there. */
export function cellSprite(
  board: Board,
  cell: Cell,
  look: string,
  paint: Sprite['paint'],
  layer: Layer = 'ground',
): Sprite {
  const centre = centreOf(board, cell)
  return {
    layer,
    key: `${look} ${cell}`,
    area: areaAround(centre, 1),
    paint: (brush, now) => paintThing(brush, centre, layer, () => paint(brush, now)),
  }
}

/** A number above a cell, or below it if a snake or the board's edge is in the way. */
export function tagSprite(view: BoardView, cell: Cell, text: string): Sprite {
  const board = boardOf(view.setup)
  const isTaken = (other: Cell) => view.snakes.some(({ cells }) => cells.includes(other))
  const size = 0.3 + 0.32 * unitOf(board)
  const { x, y } = centreOf(board, cell)
  const gap = 0.8 + size / 2
  const prefersBelow = isTaken(cell - board.width) && !isTaken(cell + board.width) && y < board.height - gap - size
  const at = { x: clamp(x, size, board.width - size), y: y > gap + size && !prefersBelow ? y - gap : y + gap }
  return {
    layer: 'numbers',
    key: `tag ${text} ${at.x} ${at.y}`,
    area: areaAround(at, 1.6 * size),
    paint: (brush) => label(brush, text, at, size, brush.theme.ui.gold, brush.theme.ui.surface),
  }
}

/** In cells. A fruit fills its cell, so a timer behind it must reach a little further to be seen. */
const TIMER_RADIUS = 0.62

export const timerColourOf = ({ isGarden, ui }: Theme): string => (isGarden ? '#ffb81f' : `${ui.gold}80`)

/** A ring round the thing at the origin, which runs out as `left` goes from 1 to 0. */
export function paintTimeLeft({ ctx, theme }: Brush, left: number): void {
  ctx.strokeStyle = timerColourOf(theme)
  ctx.lineWidth = 0.11
  ctx.beginPath()
  ctx.arc(0, 0, TIMER_RADIUS, TURN * (3 / 4 - left), TURN * (3 / 4))
  ctx.stroke()
}
