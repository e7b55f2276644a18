import { DIRECTIONS, type Direction } from '../rules/board'
import { allItems, cloneGame, type DeathCause, type Game } from '../rules/game'
import type { Job } from '../rules/job'
import { cellsOf, isIntoNeck } from '../rules/snake'
import { step } from '../rules/step'

/** Where the search gives up. It takes some seconds, and about 100 MB. */
const MOST_STATES = 200_000
const STATES_PER_YIELD = 32

/** The game after one press in a puzzle, or why that is refused: the step is fatal, or begins a slide that is. */
export function tryPress(before: Game, way: Direction): Game | DeathCause {
  const game = cloneGame(before)
  step(game, [way])
  let ahead = game
  // Arrows can lead round for ever.
  for (let steps = 0; ahead.snakes[0].carried && !ahead.outcome && steps < game.grid.length; steps++) {
    if (ahead === game) ahead = cloneGame(game)
    step(ahead, [ahead.snakes[0].carried!.way])
  }
  return ahead.snakes.find(({ crash }) => crash)?.crash?.cause ?? game
}

/** Undefined for a press that is refused, or that a slide makes the same as another. */
export function afterPress(before: Game, way: Direction): Game | undefined {
  const [snake] = before.snakes
  if (snake.carried ? way !== snake.carried.way : isIntoNeck(snake, way)) return undefined
  const game = tryPress(before, way)
  return typeof game === 'string' ? undefined : game
}

/** The same for any two states of one stage from which the same moves have the same results. */
export function stateOf(game: Game): string {
  const { steps } = game
  const numbers = [game.meals, game.snakes[0].meals, game.foods.length, ...game.foods]
  for (const snake of game.snakes) {
    numbers.push(snake.length, Math.min(snake.growth, 999), snake.rest, Number(snake.hasShield), ...cellsOf(snake))
    numbers.push(DIRECTIONS.indexOf(snake.heading), Math.max(0, snake.magnetUntil - steps))
  }
  const items = allItems(game).flatMap((item) => {
    const timeLeft = (item.until ?? steps) - steps
    if (item.kind === 'prowler') return `${item.cell}p${item.next}.${steps % 2}`
    if (item.kind === 'mouse') return `${item.cell}m${item.means}${item.moved?.way}`
    const canChange = timeLeft > 0 || !['ice', 'arrow', 'portal', 'beat'].includes(item.kind)
    return canChange ? `${item.cell}${item.kind}${timeLeft}` : []
  })
  return String.fromCharCode(...numbers) + items.sort().join()
}

export interface Solution {
  /** Undefined if there is none, or if the search gave up. */
  moves?: Direction[]
  gaveUp?: true
  states: number
}

interface Path {
  way: Direction
  before?: Path
}

const movesAlong = (path?: Path): Direction[] => (path ? [...movesAlong(path.before), path.way] : [])

/**
 * A shortest way to clear a puzzle, by trying every press, breadth first. `seen` may hold the states of an earlier search that
 * found none, since none of them leads anywhere.
 */
export function* solvePuzzle(start: Game, seen = new Set<string>()): Job<Solution> {
  let frontier: { game: Game; path?: Path }[] = [{ game: start }]
  seen.add(stateOf(start))
  while (frontier.length > 0) {
    const next: typeof frontier = []
    for (const [index, { game: from, path: before }] of frontier.entries()) {
      for (const way of DIRECTIONS) {
        const game = afterPress(from, way)
        if (!game) continue
        if (game.outcome) return { moves: movesAlong({ way, before }), states: seen.size }
        const known = seen.size
        if (seen.add(stateOf(game)).size > known) next.push({ game, path: { way, before } })
      }
      if (seen.size >= MOST_STATES) return { gaveUp: true, states: seen.size }
      if (index % STATES_PER_YIELD === 0) yield seen.size / MOST_STATES
    }
    frontier = next
  }
  return { states: seen.size }
}
