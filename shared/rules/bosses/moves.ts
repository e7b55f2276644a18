// What every boss does to the board.
import { cellAt, columnOf, neighbour, rowOf, type Board, type Cell, type Direction } from '../board'
import { addItem, removeFood, removeItem } from '../contents'
import { allItems, Tile, type Game } from '../game'
import type { Item } from '../items'
import type { Tick } from '../tick'

/** An attack shows for at least this many steps before it lands. */
export const LEAST_WARNING = 4

export function landHit(tick: Tick, cell: Cell): void {
  const { game } = tick
  game.fight = { ...game.fight!, hits: game.fight!.hits + 1, hit: { at: game.steps, cell } }
  tick.show('hit', cell)
}

export function removeAll(game: Game, ...kinds: Item['kind'][]): void {
  for (const item of allItems(game)) if (kinds.includes(item.kind)) removeItem(game, item)
}

/** Makes those cells, and no others, the boss's solid body. It flattens any food there. */
export function occupy(game: Game, cells: readonly Cell[]): void {
  removeAll(game, 'boss')
  for (const cell of cells) {
    if (game.foods.includes(cell)) removeFood(game, cell)
    addItem(game, { kind: 'boss', cell })
  }
}

/**
 * Announces an attack on those cells, apart from walls. It lands `warning` steps from now, and for `steps` steps it costs a life
 * to move the head onto one of them. `look` names it for the boss's art.
 */
export function threaten(tick: Tick, cells: readonly Cell[], look: string, warning: number, steps = 1): void {
  const { game } = tick
  const from = game.steps + Math.max(LEAST_WARNING, warning)
  for (const cell of cells)
    if (game.grid[cell] !== Tile.wall)
      tick.add({ kind: 'hazard', cell, look, since: game.steps, from, until: from + steps - 1 })
  if (cells.length > 0) tick.show('threat', cells[cells.length >> 1])
}

/** The cells of a rectangle with that top left corner, as far as they are on the board. */
export function blockAt(board: Board, corner: Cell, width: number, height = width): Cell[] {
  const [left, top] = [columnOf(board, corner), rowOf(board, corner)]
  const cells: Cell[] = []
  for (let y = top; y < Math.min(board.height, top + height); y++)
    for (let x = left; x < Math.min(board.width, left + width); x++) cells.push(cellAt(board, x, y))
  return cells
}

/** The cells straight on from one, up to a wall or the edge. */
export function laneFrom(game: Game, from: Cell, way: Direction): Cell[] {
  const cells: Cell[] = []
  for (let cell = neighbour(game, from, way); cell !== undefined && cell !== from; cell = neighbour(game, cell, way)) {
    if (game.grid[cell] === Tile.wall) break
    cells.push(cell)
  }
  return cells
}
