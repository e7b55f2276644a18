import { addItem, removeItem } from '../../contents'
import { allItems, stepsFromNow, type Game } from '../../game'
import { growTruffle, type Perk } from './perk'

const EVERY_MEALS = 5
/** In steps for each cell of width and height. */
const LIFETIME = 1

function sweeten(game: Game): void {
  for (const item of allItems(game)) {
    if (item.kind !== 'poison') continue
    removeItem(game, item)
    addItem(game, { kind: 'truffle', cell: item.cell, until: stepsFromNow(game, LIFETIME) })
  }
}

/** Every toadstool becomes a truffle, and every fifth food brings one. */
export const stomach: Perk = {
  price: 18,
  onFood: sweeten,
  afterMeal: ({ game }) => game.meals % EVERY_MEALS === 0 && growTruffle(game, stepsFromNow(game, LIFETIME)),
}
