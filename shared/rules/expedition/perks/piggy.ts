import type { Perk } from './perk'

/** A crash keeps the room's points. */
export const piggy: Perk = { price: 12, scoreAfterCrash: ({ snakes: [{ score }] }) => score }
