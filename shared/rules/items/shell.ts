import { OPPOSITE, type Direction } from '../board'
import type { ItemRule, Placed } from './item'

export interface Shell extends Placed {
  readonly kind: 'shell'
  /** The sides that let a head in. It may leave by any. */
  readonly open: readonly Direction[]
}

const SHUT = { dies: 'shell' } as const

export const shell: ItemRule<Shell> = {
  layer: 'guard',
  meet: ({ open }, way) => (open.includes(OPPOSITE[way]) ? 'enter' : SHUT),
}
