import type { Direction } from '../board'
import { kills, type ItemRule, type Placed } from './item'

export interface Husk extends Placed {
  readonly kind: 'husk'
  readonly until: number
  /** The sides on which it joins the rest of that skin. */
  readonly links: readonly Direction[]
}

/** A cell of an old skin. It is laid under a body, and so solid from the moment that the tail has passed. */
export const husk: ItemRule<Husk> = { layer: 'solid', meet: kills('husk') }
