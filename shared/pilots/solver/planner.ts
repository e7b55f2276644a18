import type { Cell } from '../../rules/board'
import type { Work } from '../pilot'
import { Beam, type Route } from './beam'
import { Distances, Occupancy } from './occupancy'
import { LOOP, type Streets } from './streets'
import { tourFrom } from './tour'

/** Each new horizon closes about this share of the gap to the best route found. */
const HORIZON_STRIDE = 1 / 6

/** Plans one meal at a time. Each plan leaves the body on a tour of the whole board, so there is always a next one. */
export class Planner {
  private readonly occupancy: Occupancy
  private readonly distances: Distances
  private readonly beam: Beam

  constructor(private readonly streets: Streets) {
    this.occupancy = new Occupancy(streets)
    this.distances = new Distances(this.occupancy)
    this.beam = new Beam(this.occupancy, this.distances.toFood)
  }

  /**
   * The cells to the next food, for a body that is given tail first and keeps the rule. A later horizon lets a route use more of
   * what the tail leaves, but obliges it to take that long. So several are tried.
   */
  *plan(body: Cell[], foods: readonly Cell[]): Work<Cell[]> {
    const { occupancy, distances, beam, streets } = this
    occupancy.lay(body)
    yield 4 * body.length
    let best: Route | undefined
    // No longer than the tour could be.
    let limit = streets.openCells - body.length
    let horizon = yield* distances.earliestMeal(foods, limit)
    while (horizon <= limit) {
      distances.measure(foods, horizon)
      yield streets.area
      const route = yield* beam.search(horizon, limit)
      if (route) limit = route.cells.length
      if (route && route.cost < (best?.cost ?? Infinity)) best = route
      horizon += LOOP * Math.max(1, Math.floor((HORIZON_STRIDE * (limit - horizon)) / LOOP))
    }
    if (best) return best.cells
    const tour = tourFrom(streets, body)
    return tour.slice(0, tour.findIndex((cell) => foods.includes(cell)) + 1)
  }
}
