import { distance, ringAround, type Cell } from '../board'
import { addItem } from '../contents'
import { isOpen, setTile, Tile, type Game } from '../game'
import { findFreeCell } from '../sites'
import type { Twist } from './twist'

const AREA_FOR_TWO_PAIRS = 400
/** Any nearer, and a head between the two would come out on its own cell. */
const LEAST_DISTANCE = 3
const DRAWS_PER_DEAL = 4

/** With open ground all round, so that every way out is safe and no corridor is cut. */
function findSite(game: Game, n: number, fits: (cell: Cell) => boolean = () => true): Cell | undefined {
  const isClear = (cell: Cell) =>
    ringAround(game, cell).every((other) => other !== undefined && isOpen(game.grid[other]))
  return findFreeCell(game, 'portals', n + DRAWS_PER_DEAL * game.deal, (cell) => fits(cell) && isClear(cell))
}

function placePair(game: Game, pair: number): void {
  const first = findSite(game, 2 * pair)
  if (first === undefined) return
  // Held while its twin's site is sought, so that the two do not touch.
  setTile(game, first, Tile.wall)
  const siteBeyond = (least: number) => findSite(game, 2 * pair + 1, (cell) => distance(game, first, cell) >= least)
  const second = siteBeyond((game.width + game.height) / 3) ?? siteBeyond(LEAST_DISTANCE)
  if (second === undefined) return setTile(game, first, Tile.free)
  addItem(game, { kind: 'portal', cell: first, twin: second, pair })
  addItem(game, { kind: 'portal', cell: second, twin: first, pair })
}

export const portals: Twist = {
  needsFairDeal: true,
  cellsTaken: () => 2,
  onStart(game) {
    placePair(game, 0)
    if (game.grid.length >= AREA_FOR_TWO_PAIRS) placePair(game, 1)
  },
}
