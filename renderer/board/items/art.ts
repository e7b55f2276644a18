import type { BoardView } from '../../../shared/play/board-view'
import { OFFSET, type Cell, type Direction } from '../../../shared/rules/board'
import type { Item } from '../../../shared/rules/items'
import type { Moving, Placed } from '../../../shared/rules/items/item'
import { boardOf } from '../../../shared/rules/setup'
import { areaAlong, centreOf, type Brush } from '../brush'
import { paintDrawing, paintStanding, type Drawing } from '../drawing'
import { progressOf, type Motion } from '../motion'
import { cellSprite, paintThing, type Layer, type Sprite } from '../sprite'

export type ItemArt<Kind extends Item> = (item: Kind, view: BoardView, motion: Motion) => Sprite[]

/** An item's sprite that needs no repainting until its `look` or `way` changes. */
export const stillSprite = (
  view: BoardView,
  cell: Cell,
  look: string,
  layer: Layer,
  drawing: Drawing,
  way?: Direction,
): Sprite =>
  cellSprite(boardOf(view.setup), cell, `${look} ${way}`, (brush) => paintDrawing(brush, drawing, way), layer)

/** A still sprite of a thing that stands on the floor, on its shadow. */
export const standingSprite = (view: BoardView, cell: Cell, look: string, drawing: Drawing): Sprite =>
  cellSprite(boardOf(view.setup), cell, look, (brush) => paintStanding(brush, drawing))

/** Makes room for two letters of that size, which on a board of small cells reach far beyond their own. */
export function labelled(sprite: Sprite, size: number): Sprite {
  const { left, top, right, bottom } = sprite.area
  const more = Math.max(0, size - 0.7)
  return { ...sprite, area: { left: left - more, top: top - more, right: right + more, bottom: bottom + more } }
}

/** An item's sprite that slides onto its cell, if the item moved in the step being animated. */
export function slidingSprite(
  view: BoardView,
  { cell, moved }: Moving,
  motion: Motion,
  look: string,
  paint: (brush: Brush) => void,
): Sprite {
  const { glide } = motion
  const still = cellSprite(boardOf(view.setup), cell, look, paint, 'things')
  if (!glide || moved?.at !== view.steps) return still
  const [to, { x, y }] = [centreOf(boardOf(view.setup), cell), OFFSET[moved.way]]
  return {
    layer: 'things',
    area: areaAlong([to, { x: to.x - x, y: to.y - y }], 1),
    movesUntil: glide.startedAt + glide.durationMs,
    paint(brush, now) {
      const left = 1 - progressOf(motion, now)
      paintThing(brush, { x: to.x - left * x, y: to.y - left * y }, 'things', () => paint(brush))
    },
  }
}

/** Lines from the centre to those sides, reaching so many units. */
export const spokes = (sides: readonly Direction[], reach: number): string =>
  `M0 0h0${sides.map((side) => `M0 0L${reach * OFFSET[side].x} ${reach * OFFSET[side].y}`).join('')}`

/** In its last steps, a thing that is about to go is drawn fainter. */
const FADING_STEPS = 6

export const isFading = ({ until = Infinity }: Placed, { steps }: BoardView): boolean => until - steps <= FADING_STEPS

export function fading(sprite: Sprite, item: Placed, view: BoardView): Sprite {
  if (!isFading(item, view)) return sprite
  return {
    ...sprite,
    key: `${sprite.key} fading`,
    paint(brush, now) {
      brush.ctx.globalAlpha = 0.6
      sprite.paint(brush, now)
      brush.ctx.globalAlpha = 1
    },
  }
}
