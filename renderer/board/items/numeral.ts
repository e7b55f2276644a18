import type { Numeral } from '../../../shared/rules/items/numeral'
import { boardOf } from '../../../shared/rules/setup'
import { label, type Brush } from '../brush'
import { INK, outlined, paintDrawing, square, stroked, type Drawing } from '../drawing'
import { cellSprite } from '../sprite'
import type { ItemArt } from './art'

export const STONE: Drawing = [outlined(square(10, 3.5), '#5f6874'), stroked('M-6.5-7.5h13', '#a3adb8', 1.4)]

/** A food that must wait its turn is a numbered stone. */
export const numeralArt: ItemArt<Numeral> = ({ cell, number }, view) => {
  const isNext = view.items.every((other) => other.kind !== 'numeral' || other.number >= number)
  const text = String(((number - 1) % 99) + 1)
  const paint = (brush: Brush) => {
    if (!isNext) paintDrawing(brush, STONE)
    label(brush, text, { x: 0, y: 0.05 }, text.length > 1 ? 0.62 : 0.74, '#ffffff', INK)
  }
  return [cellSprite(boardOf(view.setup), cell, `numeral ${text} ${isNext}`, paint, 'tops')]
}
