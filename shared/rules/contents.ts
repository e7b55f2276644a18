// What lies on the cells. All changes to foods and items go through here, which keeps the grid in step with them.
import type { Cell, Direction } from './board'
import { allItems, itemsAt, setTile, Tile, type Game, type Position } from './game'
import { ruleOf, type Item } from './items'
import type { Verdict } from './items/item'

function tileUnderSnakes(game: Game, cell: Cell, hasFood: boolean): Tile {
  const items = itemsAt(game, cell)
  if (items.length === 0) return hasFood ? Tile.food : Tile.free
  return items.some((item) => ruleOf(item).layer === 'solid') ? Tile.solid : hasFood ? Tile.food : Tile.floor
}

function retile(game: Game, cell: Cell): void {
  if (game.grid[cell] !== Tile.snake) setTile(game, cell, tileUnderSnakes(game, cell, game.foods.includes(cell)))
}

/** A segment has left the cell: uncovers what lay under it. */
export function vacate(game: Game, cell: Cell): void {
  const crossing = game.crossings.indexOf(cell)
  if (crossing < 0) setTile(game, cell, tileUnderSnakes(game, cell, false))
  else game.crossings.splice(crossing, 1)
}

export function addItem(game: Game, item: Item): void {
  const rule = ruleOf(item)
  game.items.set(item.cell, [...itemsAt(game, item.cell), item])
  if (rule.afterMoves || rule.afterStep) game.activeItems = [...game.activeItems, item]
  game.nextExpiry = Math.min(game.nextExpiry, item.until ?? Infinity)
  retile(game, item.cell)
}

export function removeItem(game: Game, item: Item): void {
  const others = itemsAt(game, item.cell).filter((other) => other !== item)
  if (others.length > 0) game.items.set(item.cell, others)
  else game.items.delete(item.cell)
  if (game.activeItems.includes(item)) game.activeItems = game.activeItems.filter((other) => other !== item)
  retile(game, item.cell)
}

/** Looks through the items only at a step at which one's time may be up. */
export function removeExpiredItems(game: Game): void {
  if (game.steps < game.nextExpiry) return
  game.nextExpiry = Infinity
  for (const item of allItems(game)) {
    if (item.until === game.steps) {
      removeItem(game, item)
      const successor = ruleOf(item).becomes?.(item)
      if (successor) addItem(game, successor)
    } else game.nextExpiry = Math.min(game.nextExpiry, item.until ?? Infinity)
  }
}

export function addFood(game: Game, cell: Cell): void {
  game.foods.push(cell)
  retile(game, cell)
}

const guardsAt = (game: Game, cell: Cell): Item[] =>
  itemsAt(game, cell).filter((item) => ruleOf(item).layer === 'guard')

/** Removes the food's guards too. */
export function removeFood(game: Game, cell: Cell): void {
  game.foods.splice(game.foods.indexOf(cell), 1)
  for (const guard of guardsAt(game, cell)) removeItem(game, guard)
  retile(game, cell)
}

/** Moves the food's guards too. */
export function moveFood(game: Game, from: Cell, to: Cell): void {
  const guards = guardsAt(game, from)
  removeFood(game, from)
  addFood(game, to)
  for (const guard of guards) addItem(game, { ...guard, cell: to })
}

/** What happens to a head that enters the cell going `way`. The first item that objects decides. */
export function verdictAt(position: Position, cell: Cell, way: Direction): Verdict {
  for (const item of itemsAt(position, cell)) {
    const verdict = ruleOf(item).meet(item, way, position)
    if (verdict !== 'enter') return verdict
  }
  return 'enter'
}
