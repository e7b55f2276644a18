import { addItem, removeItem } from '../../contents'
import { allItems, stepsFromNow, type Game } from '../../game'
import { findFreeCell } from '../../sites'
import type { Perk } from './perk'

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
  afterMeal({ game }) {
    const cell = game.meals % EVERY_MEALS === 0 ? findFreeCell(game, 'truffle', game.meals, () => true) : undefined
    if (cell !== undefined) addItem(game, { kind: 'truffle', cell, until: stepsFromNow(game, LIFETIME) })
  },
}
