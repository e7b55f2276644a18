// Burrs that touch, even at a corner, can only be ringed together.
import { columnOf, ringAround, rowOf, type Board, type Cell } from '../../shared/rules/board'
import { Tile, type Game } from '../../shared/rules/game'
import type { Item } from '../../shared/rules/items'

interface BurrGroup {
  cells: Cell[]
  /** The cells that touch the group. */
  border: Cell[]
  /** The length of the shortest snake that can ring it: once round its bounding box, less one corner. */
  ringLength: number
}

const spanOf = (places: number[]): number => Math.max(...places) - Math.min(...places) + 1

function groupsOf(board: Board, burrs: Cell[]): BurrGroup[] {
  const ungrouped = new Set(burrs)
  return burrs.flatMap((first) => {
    if (!ungrouped.delete(first)) return []
    const cells = [first]
    for (const cell of cells) for (const next of ringAround(board, cell)) if (ungrouped.delete(next!)) cells.push(next!)
    const touching = new Set(cells.flatMap((cell) => ringAround(board, cell)))
    const border = [...touching].filter((cell): cell is Cell => cell !== undefined && !cells.includes(cell))
    const [width, height] = [columnOf, rowOf].map((placeOf) => spanOf(cells.map((cell) => placeOf(board, cell))))
    return { cells, border, ringLength: 2 * (width + height) + 3 }
  })
}

/** A function that groups the burrs among some items. It remembers its answers, since burrs never move. */
export function burrGrouper(board: Board): (items: Item[]) => BurrGroup[] {
  const known = new Map<string, BurrGroup[]>()
  return (items) => {
    const burrs = items.filter(({ kind }) => kind === 'burr').map(({ cell }) => cell)
    const key = burrs.join()
    if (!known.has(key)) known.set(key, groupsOf(board, burrs))
    return known.get(key)!
  }
}

/** The cells of the group's border on which a snake lies. */
export const coveredRound = ({ grid }: Game, { border }: BurrGroup): number =>
  border.filter((cell) => grid[cell] === Tile.snake).length
