import { DIRECTIONS, distance, neighbour, OPPOSITE, type Cell, type Direction } from '../board'
import { allItems, itemAt, Tile, type Position } from '../game'
import { openIfUnlocked, type Locked } from './cage'
import { letsIn, type Aim, type ItemRule, type Moving } from './item'

export interface Crate extends Locked, Moving {
  readonly kind: 'crate'
  /** The pad that it goes back to if it is stuck. With none, it stays stuck. */
  readonly home?: Cell
}

/** A hole that one crate fills. A snake passes over it. */
export interface Mark extends Locked {
  readonly kind: 'mark'
}

/** Where a crate began. */
export interface Pad extends Locked {
  readonly kind: 'pad'
}

/** A crate that needs more pushes than this is stuck. */
const MOST_PUSHES = 12

const markFor = (position: Position, cell: Cell, lock: number): Mark | undefined => {
  const found = itemAt(position, cell, 'mark')
  return found?.lock === lock ? found : undefined
}

const holdsCrate = ({ grid }: Position, cell: Cell | undefined): cell is Cell =>
  cell !== undefined && (grid[cell] === Tile.free || grid[cell] === Tile.floor)

/** Once the snakes have moved on. */
const hasRoom = (position: Position, cell: Cell | undefined): cell is Cell =>
  position.grid[cell!] === Tile.snake || holdsCrate(position, cell)

/** Where a push would take a crate, if there is room before it and behind it. */
function pushed(position: Position, crate: Locked, from: Cell, way: Direction): Cell | undefined {
  const isClear = (cell: Cell | undefined) => cell === crate.cell || hasRoom(position, cell)
  const to = neighbour(position, from, way)
  return isClear(to) && isClear(neighbour(position, from, OPPOSITE[way])) ? to : undefined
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

/** The pushes that begin a shortest way to the crate's mark. `known`, from `pushesFromAnywhere`, keeps the search to the cells that can be on one. */
function bestPushes(position: Position, crate: Crate, known: Map<Cell, number>): Aim[] {
  const knownAt = (cell: Cell | undefined) => known.get(cell!) ?? Infinity
  // All that `known` lacks is a push made from the cell that this crate has left, which ends two cells from there.
  const twoCellsOn = (way: Direction) => {
    const next = neighbour(position, crate.cell, way)
    return hasRoom(position, next) ? neighbour(position, next, way) : undefined
  }
  const afterSuchPush = Math.min(...DIRECTIONS.map((way) => knownAt(twoCellsOn(way))))
  const leastFrom = (cell: Cell) => Math.min(knownAt(cell), distance(position, cell, crate.cell) + afterSuchPush)

  const foundShortOf = new Map<Cell, number>()
  function arrivesWithin(from: Cell, way: Direction, pushes: number): boolean {
    const cell = pushed(position, crate, from, way)
    if (cell === undefined || leastFrom(cell) > pushes || foundShortOf.get(cell)! >= pushes) return false
    if (knownAt(cell) === 0 || DIRECTIONS.some((next) => arrivesWithin(cell, next, pushes - 1))) return true
    foundShortOf.set(cell, pushes)
    return false
  }
  const firstWays = DIRECTIONS.filter((way) => pushed(position, crate, crate.cell, way) !== undefined)
  const least = Math.min(...firstWays.map((way) => leastFrom(neighbour(position, crate.cell, way)!)))
  for (let pushes = least; pushes <= MOST_PUSHES; pushes++) {
    const ways = firstWays.filter((way) => arrivesWithin(crate.cell, way, pushes))
    if (ways.length > 0) return ways.map((way) => ({ cell: crate.cell, way }))
  }
  return []
}

const BLOCKED = { dies: 'crate' } as const

export const crate: ItemRule<Crate> = {
  layer: 'solid',
  goesWithFood: true,
  harm: 12,
  meet: ({ cell }, way, position) => (holdsCrate(position, neighbour(position, cell, way)) ? 'enter' : BLOCKED),
  aims: (crates, _snake, position) =>
    [...new Set(crates.map(({ lock }) => lock))].flatMap((lock) => {
      const known = pushesFromAnywhere(position, lock)
      return crates.flatMap((item) => (item.lock === lock ? bestPushes(position, item, known) : []))
    }),
  onEnter(item, { heading: way }, tick) {
    const { game } = tick
    const cell = neighbour(game, item.cell, way)
    tick.remove(item)
    // Another snake may have come there in this very step.
    if (!holdsCrate(game, cell)) return tick.show('crates', item.cell)
    tick.show('crates', cell)
    const filled = markFor(game, cell, item.lock)
    const next = { ...item, cell, moved: { way, at: game.steps } }
    if (filled) {
      const home = item.home === undefined ? undefined : itemAt(game, item.home, 'pad')
      if (home) tick.remove(home)
      tick.remove(filled)
      openIfUnlocked(tick, item.lock)
    } else if (item.home === undefined || pushesToMark(game, next) < Infinity) tick.add(next)
  },
}

export const mark: ItemRule<Mark> = { layer: 'floor', isHarmless: true, goesWithFood: true, meet: letsIn }

/** Brings back its crate, as soon as that is fair. */
export const pad: ItemRule<Pad> = {
  layer: 'floor',
  goesWithFood: true,
  meet: letsIn,
  afterStep({ cell, lock }, tick) {
    const { game } = tick
    if (game.grid[cell] !== Tile.floor || allItems(game).some((item) => item.kind === 'crate' && item.home === cell))
      return
    if (!tick.isNearHead(cell)) tick.add({ kind: 'crate', cell, lock, home: cell })
  },
}
