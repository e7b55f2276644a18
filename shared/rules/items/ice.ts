import { letsIn, type ItemRule, type Placed } from './item'

export interface Ice extends Placed {
  readonly kind: 'ice'
}

export const ice: ItemRule<Ice> = {
  layer: 'floor',
  meet: letsIn,
  carries: (_item, way) => ({ way, cause: 'ice' }),
  onEnter: ({ cell }, _snake, tick) => tick.show('ice', cell),
}
