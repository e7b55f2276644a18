import { neighbour, type Cell } from '../board'
import type { ItemRule, Placed } from './item'

export interface Portal extends Placed {
  readonly kind: 'portal'
  readonly twin: Cell
  /** Numbers the pair, so that its two portals look alike. */
  readonly pair: number
}

/** A head that enters one comes out beyond its twin, going the same way. */
export const portal: ItemRule<Portal> = {
  layer: 'solid',
  isFixture: true,
  meet: ({ twin }, way, game) => ({ to: neighbour(game, twin, way) }),
}
