// How a crate can be pushed to its mark: for placing crates fairly, and for the bots.
import { DIRECTIONS, distance, neighbour, OPPOSITE, type Cell, type Direction } from '../board'
import { allItems, itemAt, Tile, type Position } from '../game'
import type { Locked } from './cage'
import type { Crate, Mark } from './crate'
import type { Aim } from './item'

/** A crate that needs more pushes than this is stuck. */
const MOST_PUSHES = 12

export const markFor = (position: Position, cell: Cell, lock: number): Mark | undefined => {
  const found = itemAt(position, cell, 'mark')
  return found?.lock === lock ? found : undefined
}

export const holdsCrate = ({ grid }: Position, cell: Cell | undefined): cell is Cell =>
  cell !== undefined && (grid[cell] === Tile.free || grid[cell] === Tile.floor)

/** True if the cell could hold a crate once the snakes have moved on. */
const hasRoom = (position: Position, cell: Cell | undefined): cell is Cell =>
  position.grid[cell!] === Tile.snake || holdsCrate(position, cell)

/** Where a push would take a crate, if there is room before it and behind it. */
function pushed(position: Position, crate: Locked, from: Cell, way: Direction): Cell | undefined {
  const to = neighbour(position, from, way)
  if (to !== crate.cell && !hasRoom(position, to)) return undefined
  const stand = neighbour(position, from, OPPOSITE[way])
  return stand === crate.cell || hasRoom(position, stand) ? to : undefined
}

/** The fewest pushes that would bring a crate from that cell to its mark. Infinite if it would be stuck there. */
export function pushesToMark(position: Position, crate: Locked, from = crate.cell): number {
  const pushes = new Map([[from, 0]])
  for (const [cell, count] of pushes) {
    if (markFor(position, cell, crate.lock)) return count
    if (count === MOST_PUSHES) continue
    for (const way of DIRECTIONS) {
      const to = pushed(position, crate, cell, way)
      if (to !== undefined && !pushes.has(to)) pushes.set(to, count + 1)
    }
  }
  return Infinity
}

/** For each cell within `MOST_PUSHES` of a mark of that lock, the pushes that one more crate would need from there. */
function pushesFromAnywhere(position: Position, lock: number): Map<Cell, number> {
  const marks = allItems(position).filter((item) => item.kind === 'mark' && item.lock === lock)
  const pushes = new Map(marks.map(({ cell }) => [cell, 0]))
  for (const [cell, count] of pushes) {
    if (count === MOST_PUSHES) break
    for (const way of DIRECTIONS) {
      const from = neighbour(position, cell, way)
      if (hasRoom(position, from) && !pushes.has(from) && hasRoom(position, neighbour(position, from, way)))
        pushes.set(from, count + 1)
    }
  }
  return pushes
}

/** A search for one crate's shortest routes. `known`, from `pushesFromAnywhere`, keeps it to the cells that can be on one. */
class RouteSearch {
  /** The most pushes with which each cell has been tried in vain. */
  private readonly failedWith = new Map<Cell, number>()
  /** The fewest pushes left after a push made from the crate's present cell, which `known` treats as blocked. */
  private readonly afterOwnCell: number = Infinity

  constructor(
    private readonly position: Position,
    private readonly crate: Crate,
    private readonly known: Map<Cell, number>,
  ) {
    for (const way of DIRECTIONS) {
      const next = neighbour(position, crate.cell, way)
      if (hasRoom(position, next))
        this.afterOwnCell = Math.min(this.afterOwnCell, known.get(neighbour(position, next, way)!) ?? Infinity)
    }
  }

  firstPushes(): Aim[] {
    const { cell } = this.crate
    const least = Math.min(...DIRECTIONS.map((way) => this.leastFrom(pushed(this.position, this.crate, cell, way))))
    for (let pushes = least; pushes <= MOST_PUSHES; pushes++) {
      const ways = DIRECTIONS.filter((way) => this.arrivesWithin(cell, way, pushes))
      if (ways.length > 0) return ways.map((way) => ({ cell, way }))
    }
    return []
  }

  /** A lower bound on the pushes that are needed from that cell. */
  private leastFrom(cell: Cell | undefined): number {
    if (cell === undefined) return Infinity
    return Math.min(
      this.known.get(cell) ?? Infinity,
      distance(this.position, cell, this.crate.cell) + this.afterOwnCell,
    )
  }

  private arrivesWithin(from: Cell, way: Direction, pushes: number): boolean {
    const cell = pushed(this.position, this.crate, from, way)
    if (cell === undefined || this.leastFrom(cell) > pushes || this.failedWith.get(cell)! >= pushes) return false
    if (this.known.get(cell) === 0 || DIRECTIONS.some((next) => this.arrivesWithin(cell, next, pushes - 1))) return true
    this.failedWith.set(cell, pushes)
    return false
  }
}

/** For each crate, the pushes that begin a shortest route to its mark. */
export const bestPushes = (position: Position, crates: Crate[]): Aim[] =>
  [...new Set(crates.map(({ lock }) => lock))].flatMap((lock) => {
    const known = pushesFromAnywhere(position, lock)
    const own = known.size === 0 ? [] : crates.filter((crate) => crate.lock === lock)
    return own.flatMap((crate) => new RouteSearch(position, crate, known).firstPushes())
  })
