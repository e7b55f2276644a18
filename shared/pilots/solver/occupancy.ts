import type { Cell } from '../../rules/board'
import { NOWHERE } from '../pilot'
import { linkBetween, type Streets } from './streets'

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

  /** Cells that are free only from the returned step on, the head among them, are still body after a meal at step `horizon`. */
  lastingFrom(horizon: number): number {
    return Math.min(horizon, this.cells.length) + 1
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
