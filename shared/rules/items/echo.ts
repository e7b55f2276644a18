import type { Direction } from '../board'
import { kills, letsIn, type ItemRule, type Placed } from './item'

interface OfTrack extends Placed {
  readonly until: number
  readonly seat: number
  /** The way that the snake went on from here, unless that was through a portal or over an edge. */
  readonly way?: Direction
}

/** A cell that an echo is about to come onto. */
export interface Footprint extends OfTrack {
  readonly kind: 'footprint'
  /** The steps for which the echo will lie there. */
  readonly length: number
}

/** One cell of an echo's body. */
export interface Echo extends OfTrack {
  readonly kind: 'echo'
  readonly since: number
}

export const footprint: ItemRule<Footprint> = {
  layer: 'floor',
  harm: 1,
  meet: letsIn,
  becomes: ({ cell, seat, way, until, length }) => ({
    kind: 'echo',
    cell,
    seat,
    way,
    since: until,
    until: until + length,
  }),
}

export const echo: ItemRule<Echo> = { layer: 'solid', meet: kills('echo') }
