import { OPPOSITE, type Direction } from '../board'
import type { ItemRule, Placed } from './item'

export interface Arrow extends Placed {
  readonly kind: 'arrow'
  readonly way: Direction
}

const AGAINST = { dies: 'arrow' } as const

/** It cannot be entered from the cell that it points at, for that would send a head into its neck. */
export const arrow: ItemRule<Arrow> = {
  layer: 'floor',
  meet: (item, way) => (way === OPPOSITE[item.way] ? AGAINST : 'enter'),
  carries: ({ way }) => ({ way, cause: 'sent' }),
  onEnter: ({ cell }, _snake, tick) => tick.show('arrows', cell),
}
