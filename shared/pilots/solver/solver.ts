import { wayBetween, type Cell, type Direction } from '../../rules/board'
import { cellsOf, headOf, trackOf } from '../../rules/snake'
import { runSlice, type Sight, type Work } from '../pilot'
import { Planner } from './planner'
import { layStreets, type Streets } from './streets'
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
    const body = bodyIn(sight)
    if (this.planner) return yield* this.planner.plan(body, sight.foods)
    const isFirst = this.choices.length === 0
    if (isFirst) for (const mirrored of [false, true]) this.choices.push(yield* layStreets(sight, mirrored))
    const rest = isFirst ? yield* this.rejoinRoute(sight) : undefined
    if (rest) return rest
    const streets = this.streetsUnder(body)
    if (streets) return yield* (this.planner = new Planner(streets)).plan(body, sight.foods)
    for (const streets of this.choices) {
      const way = yield* findWayOnto(streets, body, sight.foods)
      if (way) return way
    }
    return []
  }

  private streetsUnder(body: Cell[]): Streets | undefined {
    return this.choices.find((streets) => walkAlong(streets, body))
  }

  /** Between meals the body may break the rule. So a game that was left there is planned again from its last meal, and resumed if the moves since then match. */
  private *rejoinRoute({ snakes: [snake], foods }: Sight): Work<Cell[] | undefined> {
    if (snake.idle === 0 || snake.length + snake.idle > snake.ring.length) return undefined
    const track = trackOf(snake, snake.length + snake.idle).reverse()
    const [bodyAtMeal, walked] = [track.slice(0, snake.length), track.slice(snake.length)]
    const streets = this.streetsUnder(bodyAtMeal)
    if (!streets) return undefined
    const planner = new Planner(streets)
    const route = yield* planner.plan(bodyAtMeal, foods)
    if (!walked.every((cell, index) => cell === route[index])) return undefined
    this.planner = planner
    return route.slice(walked.length)
  }
}
