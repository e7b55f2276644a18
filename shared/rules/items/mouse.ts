import {
  columnOf,
  DIRECTIONS,
  distance,
  neighbour,
  OFFSET,
  rowOf,
  type Board,
  type Cell,
  type Direction,
} from '../board'
import { Tile, type Game } from '../game'
import { livingHeads } from '../snake'
import { letsIn, type ItemRule, type Moving } from './item'
import { isNextInOrder } from './numeral'

export interface Mouse extends Moving {
  readonly kind: 'mouse'
  /** The way that it runs after the next step, if that cell is free then. */
  readonly means?: Direction
}

/** A mouse flees from a head within this many moves. */
const ALARM = 6

/** The way that takes it furthest from the nearest head. It would rather run straight on than dodge. */
function escapeOf({ cell, moved }: Mouse, game: Game): Direction | undefined {
  const heads = livingHeads(game.snakes)
  const safetyAt = (place: Cell) => Math.min(...heads.map((head) => distance(game, head, place)))
  if (safetyAt(cell) > ALARM || game.grid[cell] !== Tile.food || !isNextInOrder(game, cell)) return undefined
  let best: { way?: Direction; worth: number } = { worth: 0 }
  for (const way of DIRECTIONS) {
    const to = neighbour(game, cell, way)
    if (to === undefined || game.grid[to] !== Tile.free || safetyAt(to) <= safetyAt(cell)) continue
    const isHeadBehind = heads.some((head) => isInLine(game, head, cell, way))
    const worth = 1 + 2 * Number(isHeadBehind) + Number(way === moved?.way)
    if (worth > best.worth) best = { way, worth }
  }
  return best.way
}

const isInLine = (board: Board, a: Cell, b: Cell, way: Direction): boolean =>
  OFFSET[way].x ? rowOf(board, a) === rowOf(board, b) : columnOf(board, a) === columnOf(board, b)

/** A food on legs. It takes one step to choose its way and one to run, so it is half as fast as a snake. */
export const mouse: ItemRule<Mouse> = {
  layer: 'guard',
  isHarmless: true,
  meet: letsIn,
  afterStep(item, tick) {
    const { game } = tick
    const { cell, means: way } = item
    const means = way ? undefined : escapeOf(item, game)
    if (!way && !means) return
    const to = way && neighbour(game, cell, way)
    const runs = way && to !== undefined && game.grid[to] === Tile.free
    tick.remove(item)
    tick.add({ ...item, means, moved: runs ? { way, at: game.steps } : item.moved })
    if (runs) tick.moveFood(cell, to)
    else if (means && game.steps - (item.moved?.at ?? -Infinity) > 1) tick.show('mice', cell)
  },
}
