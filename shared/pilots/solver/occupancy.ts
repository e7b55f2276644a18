import type { Cell } from '../../rules/board'
import { NOWHERE, type Work } from '../pilot'
import { ACROSS, linkBetween, LOOP, type Streets } from './streets'

/** A body on the streets, and when each part of it will be gone. Times are steps from now; 0 means "not touched". */
export class Occupancy {
  /** Tail first. */
  private cells: readonly Cell[] = []
  /** The first step that can enter each cell. */
  readonly cellFreeAt: Int16Array
  /** By node: the latest `cellFreeAt` of its cells. */
  readonly nodeFreeAt: Int16Array
  /** By link: until when it is the way back along a move of this body. */
  readonly wayBackUntil: Int16Array

  constructor(readonly streets: Streets) {
    this.cellFreeAt = new Int16Array(streets.area)
    this.nodeFreeAt = new Int16Array(streets.nodeCount)
    this.wayBackUntil = new Int16Array(2 * streets.area)
  }

  get head(): Cell {
    return this.cells[this.cells.length - 1]
  }

  /**
   * Cells that are free only from the returned step on, the head among them, must keep the rule after a meal at step `horizon`: they are
   * still body then, and not among its `grace` oldest cells.
   */
  lastingFrom(horizon: number, grace: number): number {
    return Math.min(horizon + grace, this.cells.length) + 1
  }

  lay(cells: readonly Cell[]): void {
    const { streets, cellFreeAt, nodeFreeAt, wayBackUntil } = this
    this.cells = cells
    cellFreeAt.fill(0)
    nodeFreeAt.fill(0)
    wayBackUntil.fill(0)
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]
      // The tail leaves with the first step, but is still fatal during it.
      cellFreeAt[cell] = nodeFreeAt[streets.blockOf[cell]] = nodeFreeAt[streets.cornerOf[cell]] = index + 2
      const link = index === 0 ? NOWHERE : linkBetween(streets, cells[index - 1], cell)
      if (link !== NOWHERE && streets.reverse[link] !== NOWHERE) wayBackUntil[streets.reverse[link]] = index + 1
    }
  }
}

export const UNREACHABLE = 0x3fff

/** An optimistic count of the steps from each cell to food. It heeds the rule for blocks, but not for corners. */
export class Distances {
  readonly toFood: Int16Array
  private readonly queue: Int16Array

  constructor(private readonly occupancy: Occupancy) {
    this.toFood = new Int16Array(occupancy.streets.area)
    this.queue = new Int16Array(occupancy.streets.area)
  }

  /** For a meal at step `horizon`, by when some of the body will have moved on. Returns the head's distance. */
  measure(foods: readonly Cell[], horizon: number, grace: number): number {
    const { occupancy, toFood, queue } = this
    const { arriving, entered } = occupancy.streets
    const { cellFreeAt, nodeFreeAt, wayBackUntil, head } = occupancy
    const lasting = occupancy.lastingFrom(horizon, grace)
    toFood.fill(UNREACHABLE)
    let queued = 0
    for (const food of foods) toFood[(queue[queued++] = food)] = 0

    for (let taken = 0; taken < queued; taken++) {
      const cell = queue[taken]
      const steps = toFood[cell] + 1
      for (let kind = 0; kind < 2; kind++) {
        const link = arriving[2 * cell + kind]
        if (link === NOWHERE) continue
        const from = link >> 1
        if (toFood[from] !== UNREACHABLE) continue
        if (kind === ACROSS && nodeFreeAt[entered[link]] >= lasting && wayBackUntil[link] < lasting) continue
        if (from === head) toFood[from] = steps
        else if (cellFreeAt[from] === 0 || cellFreeAt[from] <= horizon - steps) toFood[(queue[queued++] = from)] = steps
      }
    }
    return toFood[head]
  }

  /** The first step at which a meal looks possible, up to about `latest`. Waiting only opens ways, so halving finds it. */
  *earliestMeal(foods: readonly Cell[], grace: number, latest: number): Work<number> {
    let [tooSoon, soonEnough] = [0, latest]
    while (soonEnough - tooSoon > 1) {
      const middle = (tooSoon + soonEnough) >> 1
      if (this.measure(foods, middle, grace) > middle) tooSoon = middle
      else soonEnough = middle
      yield this.toFood.length
    }
    const steps = this.measure(foods, soonEnough, grace)
    return steps + LOOP * Math.ceil((soonEnough - steps) / LOOP)
  }
}
