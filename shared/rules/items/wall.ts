import type { ItemRule, Placed } from './item'

export interface Wall extends Placed {
  readonly kind: 'wall'
  /** The step at which it appeared. */
  readonly since: number
}

const CRASH = { dies: 'wall' } as const

/** A wall that appeared during the game. A maze's walls are tiles. */
export const wall: ItemRule<Wall> = { layer: 'solid', meet: () => CRASH }
