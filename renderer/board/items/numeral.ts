import type { Numeral } from '../../../shared/rules/items/numeral'
import { boardOf } from '../../../shared/rules/setup'
import { label, legibleSize, type Brush } from '../brush'
import { filled, INK, outline, paintDrawing, rectangle, shine, square, type Drawing } from '../drawing'
import { cellSprite } from '../sprite'
import { labelled, type ItemArt } from './art'

export const STONE: Drawing = [
  filled(square(9.6, 3.5), '#4a525e'),
  filled(rectangle(-9.6, -9.6, 19.2, 15.6, 3.5), '#737d8b'),
  outline(square(9.6, 3.5)),
  shine('M-6.8-4v-1.3q0-1.5 1.5-1.5'),
]

export const NEXT_COLOUR = '#ffe36a'

/** A food that must wait its turn is a numbered stone. The next one wears its number in a corner, if it has room to show its face. */
export const numeralArt: ItemArt<Numeral> = ({ cell, number }, view) => {
  const board = boardOf(view.setup)
  const isNext = view.items.every((other) => other.kind !== 'numeral' || other.number >= number)
  const text = String(((number - 1) % 99) + 1)
  const size = legibleSize(board, isNext ? 0.5 : 0.66)
  const aside = isNext ? Math.max(0, 0.54 - size / 2) : 0
  const paint = (brush: Brush) => {
    if (!isNext) paintDrawing(brush, STONE)
    label(brush, text, { x: aside, y: aside - (isNext ? 0 : 0.05) }, size, isNext ? NEXT_COLOUR : '#ffffff', INK)
  }
  return [labelled(cellSprite(board, cell, `numeral ${text} ${isNext}`, paint, 'tops'), size)]
}
