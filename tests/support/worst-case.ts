// Plays the autopilot's planner against an opponent who serves every food, and decides which searches fail.
import { findEscapes } from '../../shared/pilots/solver/escapes'
import { Planner } from '../../shared/pilots/solver/planner'
import { RouteSearch } from '../../shared/pilots/solver/route-search'
import { layStreets, linkBetween } from '../../shared/pilots/solver/streets'
import { walkAlong } from '../../shared/pilots/solver/tour'
import { finish } from './recordings'

/** A search that finds nothing, or that loses its route whenever `fails` says so of the body. */
export function failingSearch(streets, fails: (body) => boolean = () => true) {
  const search = new RouteSearch(streets)
  return {
    *cheapest(problem) {
      return fails(problem.body) ? undefined : yield* search.cheapest(problem)
    },
    *cautious(body, foods) {
      return fails(body) ? undefined : yield* search.cautious(body, foods)
    },
  }
}

/** Walks the route by the game's rules, with a fatal tail, and returns the track after the meal. */
function follow(streets, { track, length }, route, food) {
  const walked = [...track]
  for (const [index, cell] of (route ?? []).entries()) {
    const isLegal = linkBetween(streets, walked.at(-1), cell) >= 0 && !walked.slice(-length).includes(cell)
    if (!isLegal || (cell === food) !== (index === route.length - 1)) break
    walked.push(cell)
  }
  if (walked.at(-1) !== food) throw new Error(`${track.slice(-length)} with food on ${food} was given ${route}`)
  return walked.slice(-streets.area)
}

/**
 * From every body on an open board that the planner would accept, tries every food with the search working and with it failing, and goes on
 * from each outcome. Throws if a route is missing or fatal. Returns how many bodies were met, and how many of them broke the rule.
 */
export function playEveryGame(width, height) {
  const streets = finish(layStreets({ width, height, grid: new Uint8Array(width * height) }, false))
  const planners = [new Planner(streets, new RouteSearch(streets)), new Planner(streets, failingSearch(streets))]
  const cells = Array.from({ length: streets.area }, (_, cell) => cell)
  const meals = new Map<string, { track: number[]; length: number }>()
  function meet(track, length) {
    const body = track.slice(-length)
    // Only a body with no escapes of its own depends on its past.
    const known = meals.has(String([length, body])) || finish(findEscapes(streets, body)) ? body : track
    meals.set(String([length, known]), { track: known, length })
  }
  function grow(body) {
    if (finish(findEscapes(streets, body))) meet(body, body.length)
    for (const next of streets.target.slice(2 * body.at(-1), 2 * body.at(-1) + 2))
      if (next >= 0 && !body.includes(next)) grow([...body, next])
  }
  for (const cell of cells) grow([cell])

  let faulty = 0
  for (const meal of meals.values()) {
    const body = meal.track.slice(-meal.length)
    faulty += Number(!walkAlong(streets, body))
    for (const food of cells.filter((cell) => !body.includes(cell))) {
      for (const planner of planners) {
        const route = finish(planner.fromMeal({ ...meal, foods: [food], hasOneFood: true }))
        if (meal.length + 1 < streets.area) meet(follow(streets, meal, route, food), meal.length + 1)
        else follow(streets, meal, route, food)
      }
    }
  }
  return { bodies: meals.size, faulty }
}
