import { wayBetween, type Cell, type Direction } from '../../rules/board'
import { cellsOf, headOf, trackOf } from '../../rules/snake'
import { NOWHERE, runSlice, type Sight, type Work } from '../pilot'
import { LONGEST_STEM } from './escapes'
import { Planner, type Meal, type Search } from './planner'
import { RouteSearch } from './route-search'
import { layStreets, linkBetween, type Streets } from './streets'
import { findWayOnto, walkAlong } from './tour'

const bodyIn = ({ snakes }: Sight): Cell[] => cellsOf(snakes[0]).reverse()

/**
 * A pilot for a board of whole blocks. Once the body is on the streets it is sure to fill the board. Until then it works the body
 * onto them, and may see no way for some steps.
 */
export class Solver {
  private planner?: Planner
  /** The streets for each direction of traffic. */
  private readonly choices: Streets[] = []
  /** The cells still to enter, the next one last. */
  private ahead: Cell[] = []
  /** The snake's length when `ahead` was planned. */
  private length = 0
  private work?: Work<Cell[]>
  private isReady = false

  /**
   * @param foodCount How many foods the game keeps on the board.
   * @param searchOn Makes the search for short routes, on which the win does not depend.
   */
  constructor(
    private readonly foodCount: number,
    private readonly searchOn = (streets: Streets): Search => new RouteSearch(streets),
  ) {}

  get promisesWin(): boolean {
    return this.planner !== undefined
  }

  get hasWay(): boolean {
    return this.ahead.length > 0
  }

  /** Does a little of the thinking for the next `choose`, and returns whether all of it is done. */
  think(sight: Sight): boolean {
    // A food that is served on the way onto the streets holds the tail back, which that plan did not know.
    if (this.isReady || (this.ahead.length > 0 && sight.snakes[0].length === this.length)) return true
    const done = runSlice((this.work ??= this.plan(sight)))
    if (!done) return false
    this.ahead = done.result.reverse()
    this.length = sight.snakes[0].length
    this.work = undefined
    return (this.isReady = true)
  }

  choose(sight: Sight): Direction | undefined {
    while (!this.think(sight));
    this.isReady = false
    return wayBetween(sight, headOf(sight.snakes[0]), this.ahead.pop())
  }

  /** The cells that it means to enter, in order. */
  route(): Cell[] {
    return this.ahead.toReversed()
  }

  private *plan(sight: Sight): Work<Cell[]> {
    if (this.planner) return (yield* this.planner.fromMeal(this.lastMealIn(sight)))!
    if (this.choices.length === 0) {
      for (const mirrored of [false, true]) this.choices.push(yield* layStreets(sight, mirrored))
      const rest = yield* this.rejoinRoute(sight)
      if (rest) return rest
    }
    const body = bodyIn(sight)
    const streets = this.choices.find((streets) => walkAlong(streets, body))
    if (streets) return yield* (this.planner = this.plannerOn(streets)).fromStreets(body, sight.foods)
    for (const streets of this.choices) {
      const way = yield* findWayOnto(streets, body, sight.foods)
      if (way) return way
    }
    return []
  }

  private plannerOn(streets: Streets): Planner {
    return new Planner(streets, this.searchOn(streets))
  }

  private lastMealIn({ snakes: [snake], foods }: Sight): Meal {
    const { length, idle, ring } = snake
    const count = Math.min(ring.length, idle + length + LONGEST_STEM)
    const track = trackOf(snake, count).slice(idle).reverse()
    return { track, length, foods, hasOneFood: this.foodCount <= 1 && foods.length === 1 }
  }

  /** A game is planned from its last meal, since the body may break the rule between meals. It is resumed if the moves since then match. */
  private *rejoinRoute(sight: Sight): Work<Cell[] | undefined> {
    const [snake] = sight.snakes
    if (snake.length + snake.idle > snake.ring.length) return undefined
    const meal = this.lastMealIn(sight)
    // In Peaceful, `idle` also counts the steps spent waiting, and then this body may never have met this food.
    if (meal.track.slice(-meal.length).some((cell) => sight.foods.includes(cell))) return undefined
    const walked = trackOf(snake, snake.idle).reverse()
    // Any move shows which way the traffic goes.
    const [neck, head] = meal.track.slice(-2)
    const streets = this.choices.find((streets) => snake.length === 1 || linkBetween(streets, neck, head) !== NOWHERE)
    const planner = streets && this.plannerOn(streets)
    const route = planner && (yield* planner.fromMeal(meal))
    if (!route || !walked.every((cell, index) => cell === route[index])) return undefined
    this.planner = planner
    return route.slice(walked.length)
  }
}
