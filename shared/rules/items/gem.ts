import { letsIn, type ItemRule, type Placed } from './item'

export interface Gem extends Placed {
  readonly kind: 'gem'
}

/** Worth a star, and nothing to a rival. */
export const gem: ItemRule<Gem> = {
  layer: 'floor',
  isHarmless: true,
  meet: letsIn,
  onEnter(item, { seat }, tick) {
    if (seat !== 0) return
    tick.remove(item)
    tick.show('gem', item.cell)
  },
}
