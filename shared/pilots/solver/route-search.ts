import type { Cell } from '../../rules/board'
import type { Work } from '../pilot'
import { Beam } from './beam'
import { BodyCost } from './body-cost'
import { findEscapes } from './escapes'
import { Distances, Occupancy } from './occupancy'
import { LOOP, type Streets } from './streets'

/** The largest share of the body that a search lets break the rule at the meal. */
const MOST_GRACE = 0.4
/** How many steps longer than the best a varied route may be. */
const OVERRUN = 30

/** Each further search: its horizon, in steps from the best route's length, and its share of the grace. */
const VARIATIONS = [
  { shift: 0, grace: 0.5 },
  { shift: -8, grace: 1 },
  { shift: 4, grace: 0 },
  { shift: -4, grace: 0.25 },
  { shift: -12, grace: 0.75 },
  { shift: 8, grace: 0.5 },
  { shift: -4, grace: 0.125 },
  { shift: 0, grace: 0.875 },
]

interface Effort {
  beamWidth: number
  /** Each new horizon closes about this share of the gap to the best route found. */
  stride: number
  /** It searches without grace too, and then makes the variations. */
  isThorough: boolean
}

/** A game's work grows with more than the square of its area, so a board larger than 30×30 gets less for each meal. */
const effortFor = ({ openCells }: Streets): Effort =>
  openCells <= 900 ? { beamWidth: 16, stride: 0.1, isThorough: true } : { beamWidth: 8, stride: 0.1, isThorough: false }

/** A body that has just eaten, and its next meal. */
export interface Problem {
  /** Tail first. */
  body: readonly Cell[]
  /** As `faultOf` gives it. */
  fault: number
  foods: readonly Cell[]
  /** False if the whole body must keep the rule at the meal. */
  allowsFault: boolean
}

/** Looks for cheap routes. Nothing here is needed to win: it may miss a route, but each one that it gives is safe. */
export class RouteSearch {
  private readonly occupancy: Occupancy
  private readonly distances: Distances
  private readonly beam: Beam
  private readonly bodyCost: BodyCost
  private readonly effort: Effort
  private best?: { cells: Cell[]; cost: number }

  constructor(private readonly streets: Streets) {
    this.effort = effortFor(streets)
    this.occupancy = new Occupancy(streets)
    this.distances = new Distances(this.occupancy)
    this.beam = new Beam(this.occupancy, this.distances.toFood, this.effort.beamWidth)
    this.bodyCost = new BodyCost(streets)
  }

  /** The cells to a food, after which the body has escapes. */
  *cheapest(problem: Problem): Work<Cell[] | undefined> {
    const { body, allowsFault } = problem
    const { isThorough } = this.effort
    const free = yield* this.begin(body)
    const mostGrace = allowsFault ? Math.floor(Math.min(MOST_GRACE * body.length, free)) : 0
    const earliest = yield* this.sweep(problem, mostGrace, free)
    if (mostGrace > 0 && (isThorough || !this.best)) yield* this.sweep(problem, 0, free)

    let last = this.best?.cells
    for (const { shift, grace } of isThorough && last ? VARIATIONS : []) {
      this.beam.raiseTolls(last!)
      const steps = this.best!.cells.length
      const horizon = Math.max(earliest, Math.min(free, steps + shift))
      const limit = Math.min(free, Math.max(horizon, steps) + OVERRUN)
      last = (yield* this.attempt(problem, horizon, Math.floor(grace * mostGrace), limit)) ?? last
    }
    return this.best?.cells
  }

  /** The cells to a food, with the whole body keeping the rule at every step, as it must at the start. */
  *cautious(body: readonly Cell[], foods: readonly Cell[]): Work<Cell[] | undefined> {
    const free = yield* this.begin(body)
    this.distances.measure(foods, 1, 0)
    return yield* this.beam.search(1, 0, free)
  }

  /** Returns the number of free cells. No route is longer, since the tour would not be. */
  private *begin(body: readonly Cell[]): Work<number> {
    this.occupancy.lay(body)
    this.beam.clearTolls()
    this.best = undefined
    yield 4 * body.length
    return this.streets.openCells - body.length
  }

  /** A later horizon lets a route use more of what the tail leaves, but obliges it to take that long. So several are tried. Returns the first. */
  private *sweep(problem: Problem, grace: number, limit: number): Work<number> {
    const earliest = yield* this.distances.earliestMeal(problem.foods, grace, limit)
    for (let horizon = earliest; horizon <= limit;) {
      limit = (yield* this.attempt(problem, horizon, grace, limit))?.length ?? limit
      horizon += LOOP * Math.max(1, Math.floor((this.effort.stride * (limit - horizon)) / LOOP))
    }
    return earliest
  }

  /** One search, which may improve `best`. Returns its route, unless that was found to be unsafe. */
  private *attempt(problem: Problem, horizon: number, wanted: number, limit: number): Work<Cell[] | undefined> {
    const { body, fault, foods } = problem
    // The part of the body that the beam builds on must keep the rule, or the route could run into itself.
    const grace = Math.max(wanted, fault + 1 - horizon)
    this.distances.measure(foods, horizon, grace)
    yield this.streets.area
    const cells = yield* this.beam.search(horizon, grace, limit)
    if (!cells) return undefined
    const fed = body.concat(cells).slice(cells.length - 1)
    const cost = cells.length + this.bodyCost.of(fed)
    yield 2 * this.streets.area
    if (this.best && cost >= this.best.cost) return cells
    if (!(yield* findEscapes(this.streets, fed))) return undefined
    this.best = { cells, cost }
    return cells
  }
}
