import { distance, neighbour, ringAround, type Cell } from '../board'
import { findFreeCell } from '../free-cells'
import { addItem, isOpen, setTile, Tile, type Game } from '../game'
import type { Twist } from './twist'

const AREA_FOR_TWO_PAIRS = 400
/** Any nearer, and a head between the two would come out on its own cell. */
const LEAST_DISTANCE = 3

/** With open ground all round, so that every way out is safe and no corridor is cut. */
function findSite(game: Game, n: number, fits: (cell: Cell) => boolean = () => true): Cell | undefined {
  const isClear = (cell: Cell) =>
    ringAround(game, cell).every((other) => other !== undefined && isOpen(game.grid[other]))
  return findFreeCell(game, 'portals', n, (cell) => fits(cell) && isClear(cell))
}

function placePair(game: Game, pair: number): void {
  const first = findSite(game, 2 * pair)
  if (first === undefined) return
  setTile(game, first, Tile.fixture)
  const siteBeyond = (least: number) => findSite(game, 2 * pair + 1, (cell) => distance(game, first, cell) >= least)
  const second = siteBeyond((game.width + game.height) / 3) ?? siteBeyond(LEAST_DISTANCE)
  if (second === undefined) return setTile(game, first, Tile.free)
  addItem(game, { twist: 'portals', cell: first, tile: Tile.fixture, value: second })
  addItem(game, { twist: 'portals', cell: second, tile: Tile.fixture, value: first })
}

/** A head that enters one comes out beyond its twin, going the same way. A portal's `value` is its twin's cell. */
export const portals: Twist = {
  onStart(game) {
    placePair(game, 0)
    if (game.grid.length >= AREA_FOR_TWO_PAIRS) placePair(game, 1)
  },
  redirect(terrain, cell, direction) {
    const portal = terrain.items.find((item) => item.cell === cell && item.twist === 'portals')
    return portal ? neighbour(terrain, portal.value, direction) : cell
  },
}
