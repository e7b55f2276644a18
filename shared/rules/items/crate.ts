import { DIRECTIONS, neighbour, OPPOSITE, type Cell, type Direction } from '../board'
import { allItems, itemAt, Tile, type Position } from '../game'
import { openIfUnlocked, type Locked } from './cage'
import { letsIn, type ItemRule, type Moving } from './item'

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

/** Where a push would take a crate, if there is room before it and behind it once the snakes have moved on. */
function pushed(position: Position, crate: Locked, from: Cell, way: Direction): Cell | undefined {
  const hasRoom = (cell: Cell | undefined): cell is Cell =>
    cell === crate.cell || position.grid[cell!] === Tile.snake || holdsCrate(position, cell)
  const to = neighbour(position, from, way)
  return hasRoom(to) && hasRoom(neighbour(position, from, OPPOSITE[way])) ? to : undefined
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

const BLOCKED = { dies: 'crate' } as const

export const crate: ItemRule<Crate> = {
  layer: 'solid',
  goesWithFood: true,
  harm: 12,
  meet: ({ cell }, way, position) => (holdsCrate(position, neighbour(position, cell, way)) ? 'enter' : BLOCKED),
  aims(item, _snake, position) {
    const left = DIRECTIONS.map((way) => {
      const to = pushed(position, item, item.cell, way)
      return to === undefined ? Infinity : pushesToMark(position, item, to)
    })
    const least = Math.min(...left, MOST_PUSHES)
    return DIRECTIONS.filter((_, index) => left[index] === least).map((way) => ({ cell: item.cell, way }))
  },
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
