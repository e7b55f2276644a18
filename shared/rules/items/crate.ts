import { neighbour, type Cell } from '../board'
import { allItems, itemAt, Tile } from '../game'
import { openIfUnlocked, type Locked } from './cage'
import { bestPushes, holdsCrate, markFor, pushesToMark } from './crate-routes'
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
