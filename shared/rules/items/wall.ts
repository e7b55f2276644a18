import { kills, type ItemRule, type Placed } from './item'

export interface Wall extends Placed {
  readonly kind: 'wall'
  /** The step at which it appeared. */
  readonly since: number
}

/** A wall that appeared during the game. A maze's walls are tiles. */
export const wall: ItemRule<Wall> = { layer: 'solid', isFixture: true, meet: kills('wall') }
