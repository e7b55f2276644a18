import { cellAt, columnOf, DIRECTIONS, neighbour, OPPOSITE, rowOf, type Cell, type Direction } from '../board'
import { chance } from '../chance'
import { addItem, moveFood } from '../contents'
import { allItems, Tile, type Game } from '../game'
import { cellsNearHeads, findFreeCell, hasRunway, rotated } from '../sites'
import type { Twist } from './twist'

const CELLS_PER_PATCH = 70
const MOST_PATCHES = 24
/** Width and height, the largest first. */
const SIZES = [
  [5, 4],
  [4, 4],
  [4, 3],
  [3, 3],
  [3, 2],
  [2, 2],
  [2, 1],
]

/** The cells of a patch with that top left corner, if it lies wholly on the board. */
function patchAt(game: Game, corner: Cell, width: number, height: number): Cell[] {
  if (columnOf(game, corner) + width > game.width || rowOf(game, corner) + height > game.height) return []
  return Array.from(
    { length: width * height },
    (_, index) => corner + cellAt(game, index % width, Math.floor(index / width)),
  )
}

/** True if every slide across the patch ends on plain ground, with one more cell to turn in. */
function isSafeToCross(game: Game, patch: Cell[]): boolean {
  const lastOf = (cell: Cell, way: Direction): Cell => {
    const next = neighbour({ width: game.width, height: game.height, wraps: false }, cell, way)
    return next !== undefined && patch.includes(next) ? lastOf(next, way) : cell
  }
  return patch.every((cell) =>
    DIRECTIONS.every((way) => {
      const before = neighbour(game, lastOf(cell, OPPOSITE[way]), OPPOSITE[way])
      return before === undefined || game.grid[before] === Tile.wall || hasRunway(game, lastOf(cell, way), way, 2)
    }),
  )
}

function placePatch(game: Game, n: number, near: Set<Cell>): void {
  const isUpright = chance(game.setup.seed, 'freezing', n) < 0.5
  for (const size of SIZES.slice(n % 3)) {
    const [width, height] = isUpright ? size.toReversed() : size
    const corner = findFreeCell(game, 'ice', n, (corner) => {
      const patch = patchAt(game, corner, width, height)
      const isClear = (cell: Cell) => game.grid[cell] === Tile.free && !near.has(cell)
      const hasExit = (cell: Cell) => DIRECTIONS.some((way) => hasRunway(game, cell, way, 1))
      return patch.length > 0 && patch.every(isClear) && patch.every(hasExit) && isSafeToCross(game, patch)
    })
    if (corner !== undefined)
      return patchAt(game, corner, width, height).forEach((cell) => addItem(game, { kind: 'ice', cell }))
  }
}

export const ice: Twist = {
  hinders: true,
  onStart(game) {
    const near = cellsNearHeads(game)
    const count = Math.min(MOST_PATCHES, game.grid.length / CELLS_PER_PATCH)
    for (let n = 0; n < count; n++) placePatch(game, n, near)
  },
  /** Every second food that nothing guards lies out on the ice, and must be lined up. */
  onFood(game, food) {
    if (game.foodsServed % 2 === 1 || game.items.has(food)) return
    const bareIce = allItems(game).filter(({ kind, cell }) => kind === 'ice' && game.grid[cell] === Tile.floor)
    const [site] = rotated(bareIce, chance(game.setup.seed, 'rink', game.foodsServed))
    if (site) moveFood(game, food, site.cell)
  },
}
