import type { Cell } from '../board'
import { itemAt, type Position } from '../game'
import type { ItemRule, Placed } from './item'

export interface Numeral extends Placed {
  readonly kind: 'numeral'
  readonly number: number
}

type Foods = Pick<Position, 'foods' | 'items'>

const lowestNumber = (position: Foods): number =>
  position.foods.reduce(
    (lowest, food) => Math.min(lowest, itemAt(position, food, 'numeral')?.number ?? lowest),
    Infinity,
  )

/** Whether no food has a lower number than the one on that cell. True of a food that has none. */
export function isNextInOrder(position: Foods, cell: Cell): boolean {
  const own = itemAt(position, cell, 'numeral')?.number
  return own === undefined || own <= lowestNumber(position)
}

const OUT_OF_TURN = { dies: 'order' } as const

export const numeral: ItemRule<Numeral> = {
  layer: 'guard',
  meet: ({ cell }, _way, position) => (isNextInOrder(position, cell) ? 'enter' : OUT_OF_TURN),
  refusing(numerals, position) {
    const lowest = lowestNumber(position)
    return numerals.filter(({ number }) => number > lowest)
  },
}
