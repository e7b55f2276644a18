import type { BoardView } from '../../../shared/play/board-view'
import type { Numeral } from '../../../shared/rules/items/numeral'
import { boardOf } from '../../../shared/rules/setup'
import { label, legibleSize, type Brush } from '../brush'
import { INK, outlined, paintStanding, type Drawing } from '../drawing'
import { appleOf } from '../food-shapes'
import { cellSprite } from '../sprite'
import { labelled, type ItemArt } from './art'

export const STONE: Drawing = [...appleOf('#a3aab6', '#737d8b'), outlined('M.4-7q.8-4.8 7-4-.8 4.8-7 4z', '#a3aab6')]

export const NEXT_COLOUR = '#ffe36a'

export const isWaiting = ({ number }: Numeral, { items }: BoardView): boolean =>
  items.some((other) => other.kind === 'numeral' && other.number < number)

/** A food that must wait its turn is a numbered apple of stone. The next one wears its number in a corner, if it has room to show its face. */
export const numeralArt: ItemArt<Numeral> = (item, view) => {
  const { cell, number } = item
  const board = boardOf(view.setup)
  const isNext = !isWaiting(item, view)
  const text = String(((number - 1) % 99) + 1)
  const size = legibleSize(board, isNext ? 0.5 : 0.56)
  const aside = isNext ? Math.max(0, 0.54 - size / 2) : 0
  const paint = (brush: Brush) => {
    if (!isNext) paintStanding(brush, STONE)
    label(brush, text, { x: aside, y: isNext ? aside : 0.05 }, size, isNext ? NEXT_COLOUR : '#ffffff', INK)
  }
  return [labelled(cellSprite(board, cell, `numeral ${text} ${isNext}`, paint, 'tops'), size)]
}
