import type { Cell } from '../board'
import { itemAt, type Position } from '../game'
import type { ItemRule, Placed } from './item'

export interface Numeral extends Placed {
  readonly kind: 'numeral'
  readonly number: number
}

/** Whether no food has a lower number than the one on that cell. True of a food that has none. */
export function isNextInOrder(position: Pick<Position, 'foods' | 'items'>, cell: Cell): boolean {
  const own = itemAt(position, cell, 'numeral')?.number ?? -Infinity
  return position.foods.every((food) => (itemAt(position, food, 'numeral')?.number ?? own) >= own)
}

const OUT_OF_TURN = { dies: 'order' } as const

export const numeral: ItemRule<Numeral> = {
  layer: 'guard',
  meet: ({ cell }, _way, position) => (isNextInOrder(position, cell) ? 'enter' : OUT_OF_TURN),
}
