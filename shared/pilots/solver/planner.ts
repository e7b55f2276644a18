import type { Cell } from '../../rules/board'
import type { Work } from '../pilot'
import { faultOf, recallEscapes } from './escapes'
import type { RouteSearch } from './route-search'
import type { Streets } from './streets'
import { tourFrom } from './tour'

export type Search = Pick<RouteSearch, 'cheapest' | 'cautious'>

/** A snake at the moment of a meal, and the foods that it then sees. */
export interface Meal {
  /** The cells that its head has been on, oldest first. The last `length` are its body. */
  track: readonly Cell[]
  length: number
  foods: readonly Cell[]
  /** There is one food, and there will never be two. Escapes can dodge no more than that. */
  hasOneFood: boolean
}

const upToFood = (cells: Cell[], foods: readonly Cell[]): Cell[] =>
  cells.slice(0, cells.findIndex((cell) => foods.includes(cell)) + 1)

/**
 * Plans one meal at a time. Each plan leaves a body that keeps the streets' rule or has escapes, so there is always a next one, whatever the
 * search finds. It remembers nothing, so a resumed game is planned as it was before.
 */
export class Planner {
  constructor(
    private readonly streets: Streets,
    private readonly search: Search,
  ) {}

  /** The cells to the next food. Undefined only if no plan led to this meal, and none is found from it. */
  *fromMeal({ track, length, foods, hasOneFood }: Meal): Work<Cell[] | undefined> {
    const body = track.slice(-length)
    const fault = yield* faultOf(this.streets, body)
    if (fault > 0 && !hasOneFood) return undefined
    const route = yield* this.search.cheapest({ body, fault, foods, allowsFault: hasOneFood })
    if (route) return route

    const escapes = yield* recallEscapes(this.streets, track, length)
    if (!escapes) return undefined
    const { stem, branches } = escapes
    if (stem.includes(foods[0])) return upToFood(stem, foods)
    const way = stem.concat(branches.find((cells) => !cells.includes(foods[0]))!)
    return way.concat(yield* this.fromStreets(body.concat(way).slice(way.length), foods))
  }

  /** The cells to the next food, for a body that keeps the rule. It does so at every step, so the game can be resumed at any. */
  *fromStreets(body: readonly Cell[], foods: readonly Cell[]): Work<Cell[]> {
    return (yield* this.search.cautious(body, foods)) ?? upToFood(tourFrom(this.streets, body), foods)
  }
}
