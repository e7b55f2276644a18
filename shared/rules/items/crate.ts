import { neighbour, type Cell } from '../board'
import { allItems, itemAt, Tile } from '../game'
import type { Tick } from '../tick'
import { openIfUnlocked, type Locked } from './cage'
import { bestPushes, holdsCrate, markFor, pushesToMark } from './crate-routes'
import { letsIn, type ItemRule, type Moving } from './item'

export interface Crate extends Locked, Moving {
  readonly kind: 'crate'
  /** The pad that it goes back to if it is stuck. With none, it stays stuck. */
  readonly home?: Cell
  /** Its latest fall: by how many cells, and at which step. In a step that also pushed it, the push came first. */
  readonly fell?: { cells: number; at: number }
}

/** A hole that one crate fills. A snake passes over it. */
export interface Mark extends Locked {
  readonly kind: 'mark'
}

/** Where a crate began. */
export interface Pad extends Locked {
  readonly kind: 'pad'
}

const BLOCKED = { dies: 'crate' } as const

export const crate: ItemRule<Crate> = {
  layer: 'solid',
  goesWithFood: true,
  harm: 12,
  meet: ({ cell }, way, position) => (holdsCrate(position, neighbour(position, cell, way)) ? 'enter' : BLOCKED),
  aims: (crates, _snake, position) => bestPushes(position, crates),
  onEnter(item, { heading: way }, tick) {
    const { game } = tick
    const cell = neighbour(game, item.cell, way)
    tick.remove(item)
    // Another snake may have come there in this very step.
    if (!holdsCrate(game, cell)) return tick.show('crates', item.cell)
    tick.show('crates', cell)
    placeCrate(tick, { ...item, cell, moved: { way, at: game.steps } })
  },
}

/** Puts down a crate that has moved. On its mark it fills the hole, and one that is stuck goes back to its pad. */
export function placeCrate(tick: Tick, moved: Crate): void {
  const { game } = tick
  const filled = markFor(game, moved.cell, moved.lock)
  if (filled) {
    const home = moved.home === undefined ? undefined : itemAt(game, moved.home, 'pad')
    if (home) tick.remove(home)
    tick.remove(filled)
    openIfUnlocked(tick, moved.lock)
  } else if (moved.home === undefined || pushesToMark(game, moved) < Infinity) tick.add(moved)
}

export const mark: ItemRule<Mark> = { layer: 'floor', isHarmless: true, goesWithFood: true, meet: letsIn }

/** Replaces its lost crate, once no head is near. */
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
