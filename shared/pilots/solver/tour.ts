import type { Cell } from '../../rules/board'
import { chance } from '../../rules/chance'
import { NOWHERE, type Work } from '../pilot'
import { Occupancy } from './occupancy'
import { ACROSS, linkBetween, ROUND, type Link, type Streets } from './streets'

/** A walk that keeps the streets' rule: enter an untouched node, or go back the way you came. */
export class Walk {
  private readonly touched: Uint8Array
  private readonly waysBack: Uint8Array

  constructor(
    readonly streets: Streets,
    public at: Cell,
  ) {
    this.touched = new Uint8Array(streets.nodeCount)
    this.waysBack = new Uint8Array(2 * streets.area)
    this.touched[streets.blockOf[at]] = this.touched[streets.cornerOf[at]] = 1
  }

  copy(): Walk {
    const copy = new Walk(this.streets, this.at)
    copy.touched.set(this.touched)
    copy.waysBack.set(this.waysBack)
    return copy
  }

  /** The rule always allows one of a cell's two links. */
  allows(link: Link): boolean {
    const { target, entered } = this.streets
    if (link === NOWHERE || target[link] === NOWHERE) return false
    return entered[link] === NOWHERE || !this.touched[entered[link]] || this.waysBack[link] === 1
  }

  take(link: Link): Cell {
    const { target, entered, reverse } = this.streets
    if (entered[link] !== NOWHERE) this.touched[entered[link]] = this.waysBack[reverse[link]] = 1
    return (this.at = target[link])
  }
}

/** The walk along a body that is given tail first. Undefined if that breaks the rule. */
export function walkAlong(streets: Streets, body: readonly Cell[]): Walk | undefined {
  const walk = new Walk(streets, body[0])
  for (let index = 1; index < body.length; index++) {
    const link = linkBetween(streets, walk.at, body[index])
    if (!walk.allows(link)) return undefined
    walk.take(link)
  }
  return walk
}

/** The free cells in the order of a tour of the whole board that holds the body, which must keep the rule. */
export function tourFrom(streets: Streets, body: readonly Cell[]): Cell[] {
  const walk = walkAlong(streets, body)!
  const tour: Cell[] = []
  while (tour.length < streets.openCells - body.length)
    tour.push(walk.take(2 * walk.at + (walk.allows(2 * walk.at + ROUND) ? ROUND : ACROSS)))
  return tour
}

const TRIES = 60

/**
 * A way on for a body that breaks the streets' rule, given tail first: as long as the body, keeping the rule itself, and entering no
 * cell before the old body has left it. Such a walk can never trap itself, so walks are simply tried at random until one gets by.
 */
export function* findWayOnto(
  streets: Streets,
  body: readonly Cell[],
  foods: readonly Cell[],
): Work<Cell[] | undefined> {
  const occupancy = new Occupancy(streets)
  occupancy.lay(body)
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const walk = new Walk(streets, occupancy.head)
    const cells: Cell[] = []
    // A meal holds the tail back for a step.
    for (let meals = 0; cells.length < body.length - 1 + meals; meals += Number(foods.includes(walk.at))) {
      const first = 2 * walk.at + Number(chance(occupancy.head, 'joining', attempt, cells.length) < 0.5)
      const link = [first, first ^ 1].find(
        (link) =>
          walk.allows(link) && occupancy.cellFreeAt[streets.target[link]] <= Math.max(0, cells.length + 1 - meals),
      )
      if (link === undefined) break
      cells.push(walk.take(link))
      yield 20
    }
    if (cells.length >= body.length - 1 + cells.filter((cell) => foods.includes(cell)).length) return cells
    yield streets.area / 8
  }
  return undefined
}
