import { DIRECTIONS, neighbour, type Board, type Cell, type Direction } from '../../rules/board'
import { cellsOf, headOf, trackOf } from '../../rules/snake'
import type { Pilot, Sight } from '../pilot'
import { Beam, type Route } from './beam'
import { Distances } from './distances'
import { LOOP, type Streets } from './streets'
import { streetsUnder, tourFrom } from './tour'
import { Trail } from './trail'

/** Each new horizon closes about this share of the gap to the best route found. */
const HORIZON_STRIDE = 1 / 6

const bodyIn = ({ snakes }: Sight): Cell[] => cellsOf(snakes[0]).reverse()

/** A pilot that is sure to fill an open, even-by-even board, if the snake is on one of its routes or lies on the streets. */
export function createSolver(board: Board, sight: Sight): Pilot | undefined {
  return rejoinRoute(board, sight) ?? solverFor(board, bodyIn(sight))
}

function solverFor(board: Board, body: Cell[]): Solver | undefined {
  const streets = streetsUnder(board, body)
  // It has no use for Wrap's open edges.
  return streets && new Solver({ width: board.width, height: board.height, wraps: false }, streets)
}

/** Between meals the body may break the streets' rule, so a game left there is taken up from its last meal. */
function rejoinRoute(board: Board, sight: Sight): Solver | undefined {
  const [snake] = sight.snakes
  if (snake.idle === 0 || snake.length + snake.idle > snake.ring.length) return undefined
  const track = trackOf(snake, snake.length + snake.idle).reverse()
  const bodyAtMeal = track.slice(0, snake.length)
  const solver = solverFor(board, bodyAtMeal)
  return solver?.retrace(sight, bodyAtMeal, track.slice(snake.length)) ? solver : undefined
}

/** Plans one meal at a time. Each plan leaves the body on a tour of the whole board, so there is always a next one. */
class Solver implements Pilot {
  private readonly trail: Trail
  private readonly distances: Distances
  private readonly beam: Beam
  /** The cells still to enter, the next one last. */
  private ahead: Cell[] = []
  private planning?: Generator<void, Cell[]>

  constructor(
    private readonly board: Board,
    private readonly streets: Streets,
  ) {
    this.trail = new Trail(streets)
    this.distances = new Distances(this.trail)
    this.beam = new Beam(this.trail, this.distances.toFood)
  }

  think(sight: Sight): boolean {
    if (this.ahead.length > 0) return true
    const progress = (this.planning ??= this.plan(bodyIn(sight), sight.foods)).next()
    if (!progress.done) return false
    this.ahead = progress.value.reverse()
    this.planning = undefined
    return true
  }

  /** Makes the plan that it made from `body` before, and tells whether `walked` is how that begins. */
  retrace(sight: Sight, body: Cell[], walked: Cell[]): boolean {
    this.planning = this.plan(body, sight.foods)
    while (!this.think(sight));
    return walked.every((cell) => cell === this.ahead.pop())
  }

  choose(sight: Sight): Direction {
    while (!this.think(sight));
    const next = this.ahead.pop()
    return DIRECTIONS.find((direction) => neighbour(this.board, headOf(sight.snakes[0]), direction) === next)!
  }

  route(): Cell[] {
    return this.ahead.toReversed()
  }

  /** A later horizon lets a route use more of what the tail leaves, but obliges it to take that long. So several are tried. */
  private *plan(body: Cell[], foods: Cell[]): Generator<void, Cell[]> {
    const { trail, distances, beam, streets } = this
    trail.lay(body)
    let best: Route | undefined
    // No longer than the tour could be.
    let limit = streets.area - body.length
    let horizon = distances.earliestMeal(foods, limit)
    while (horizon <= limit) {
      distances.measure(foods, horizon)
      const route = yield* beam.search(horizon, limit)
      if (route) limit = route.cells.length
      if (route && route.cost < (best?.cost ?? Infinity)) best = route
      horizon += LOOP * Math.max(1, Math.floor((HORIZON_STRIDE * (limit - horizon)) / LOOP))
      yield
    }
    if (best) return best.cells

    const tour = tourFrom(streets, body)!
    return tour.slice(0, tour.findIndex((cell) => foods.includes(cell)) + 1)
  }
}
