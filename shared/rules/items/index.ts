import { removeItem, setTile, Tile, type Game } from '../game'
import type { ItemRule } from './item'
import { portal } from './portal'
import { star } from './star'
import { wall } from './wall'

const ITEM_RULES = { portal, star, wall }

export type Item = Parameters<(typeof ITEM_RULES)[keyof typeof ITEM_RULES]['meet']>[0]

export const ruleOf = (item: Item): ItemRule<Item> => ITEM_RULES[item.kind]

/** Puts an item on a free cell. */
export function addItem(game: Game, item: Item): void {
  game.items.set(item.cell, item)
  game.nextExpiry = Math.min(game.nextExpiry, item.until ?? Infinity)
  setTile(game, item.cell, Tile[ruleOf(item).layer])
}

/** Looks through the items only at a step at which one's time may be up. */
export function removeExpiredItems(game: Game): void {
  if (game.steps < game.nextExpiry) return
  game.nextExpiry = Infinity
  for (const item of game.items.values()) {
    if (item.until === game.steps) removeItem(game, item)
    else game.nextExpiry = Math.min(game.nextExpiry, item.until ?? Infinity)
  }
}
