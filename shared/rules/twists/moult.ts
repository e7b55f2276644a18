import { wayBetween } from '../board'
import { addItem, removeItem } from '../contents'
import { itemAt, stepsFromNow } from '../game'
import { cellsOf, tailOf } from '../snake'
import type { Twist } from './twist'

/** Of a longer snake, only the tail end is left behind. */
const MOST_CELLS = 14
/** In steps for each cell of width and height. */
const LIFETIME = 1.75
/** No skin is left while less than this share of the board is free. */
const LEAST_FREE = 1 / 3

export const moult: Twist = {
  hinders: true,
  onMeal(tick, eater) {
    const { game } = tick
    if (game.freeCells < LEAST_FREE * game.grid.length) return
    const cells = cellsOf(eater).slice(1).slice(-MOST_CELLS)
    const until = stepsFromNow(game, LIFETIME)
    cells.forEach((cell, index) => {
      const former = itemAt(game, cell, 'husk')
      if (former) removeItem(game, former)
      const links = [cells[index - 1], cells[index + 1]].flatMap((other) => wayBetween(game, cell, other) ?? [])
      if (!game.canCross?.(game, cell)) addItem(game, { kind: 'husk', cell, until, links })
    })
    tick.show('moult', tailOf(eater))
  },
}
