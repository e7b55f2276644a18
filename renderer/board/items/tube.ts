// The shape of a snake's body, laid cell by cell: an echo, or an old skin.
import type { BoardView } from '../../../shared/play/board-view'
import { OFFSET, type Cell, type Direction } from '../../../shared/rules/board'
import { filled, INK, stroked, type Drawing } from '../drawing'
import type { Sprite } from '../sprite'
import { stillSprite } from './art'

/** In a drawing's units. */
const WIDTH = 12.8
const OUTLINE = 1.4

export interface TubeLook {
  colour: string
  /** A mark for the middle of a cell, which lies across a tube that runs to the right. */
  mark: { line: [x: number, y: number][]; colour: string }
}

/** The centre line between two sides of a cell, or from one side to the cell's centre. */
function centreLineOf(sides: readonly Direction[]): string {
  const [from = { x: 0, y: 0 }, to = { x: 0, y: 0 }] = sides.map((side) => OFFSET[side])
  const turn = from.x * to.y - from.y * to.x
  return `M${10 * from.x} ${10 * from.y}${turn ? `A10 10 0 0 ${Number(turn < 0)} ` : 'L'}${10 * to.x} ${10 * to.y}`
}

/** The point of a tail whose body goes on to the right. */
export const TIP = `M10 ${-WIDTH / 2}Q1 ${-WIDTH / 2}-7-1.5-8.8 0-7 1.5Q1 ${WIDTH / 2} 10 ${WIDTH / 2}z`

/** The look's mark, half-way along the centre line and turned to follow it toward the first side. */
function markOf({ mark }: TubeLook, sides: readonly Direction[]): Drawing {
  const [to = OFFSET.right, from = { x: -to.x, y: -to.y }] = sides.map((side) => OFFSET[side])
  const angle = Math.atan2(to.y - from.y, to.x - from.x)
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  // A quarter circle passes this far from the cell's centre, along each axis.
  const inset = 10 * (1 - Math.SQRT1_2)
  const [x, y] = [inset * (to.x + from.x), inset * (to.y + from.y)]
  const point = ([u, v]: readonly [number, number]) =>
    `${(x + u * cos - v * sin).toFixed(1)} ${(y + u * sin + v * cos).toFixed(1)}`
  return [stroked(`M${mark.line.map(point).join('L')}`, mark.colour, 1.2)]
}

/** A shape in a tube's colours. All outlines lie in a layer under all fills, so that the shapes of neighbouring cells join up. */
export const shapeSprites = (
  view: BoardView,
  cell: Cell,
  { colour }: TubeLook,
  path: string,
  way?: Direction,
): Sprite[] => [
  stillSprite(view, cell, `outline ${path}`, 'floor', [stroked(path, INK, 2 * OUTLINE)], way),
  stillSprite(view, cell, `${colour} ${path}`, 'tubes', [filled(path, colour)], way),
]

/** One cell of a tube that goes on to those `sides`. */
export function tubeSprites(view: BoardView, cell: Cell, look: TubeLook, sides: readonly Direction[]): Sprite[] {
  const { colour } = look
  const path = centreLineOf(sides)
  return [
    stillSprite(view, cell, `outline ${path}`, 'floor', [stroked(path, INK, WIDTH + 2 * OUTLINE)]),
    stillSprite(view, cell, `${colour} ${path}`, 'tubes', [stroked(path, colour, WIDTH)]),
    stillSprite(view, cell, `mark ${colour} ${path}`, 'ground', markOf(look, sides)),
  ]
}
