import { DIRECTIONS, type Direction } from '../rules/board'
import { cloneGame, type DeathCause, type Game } from '../rules/game'
import type { Job } from '../rules/job'
import { isIntoNeck } from '../rules/snake'
import { step } from '../rules/step'
import { stateOf } from './state-hash'

/** Where the search gives up. So many states take about 60 MB. */
const MOST_STATES = 1_000_000
/** The memory limit for the games that `MoveTree` holds, one for each move of depth. */
const MOST_LINE_BYTES = 48 * 2 ** 20
const STATES_PER_YIELD = 32
/** Limits looking ahead along a slide. A step costs 8, plus 1 for each active item. */
const SLIDE_BUDGET = 800

/** The game after one press in a puzzle, or why that is refused: the step is fatal, or begins a slide that is. */
export function tryPress(before: Game, way: Direction): Game | DeathCause {
  const game = cloneGame(before)
  step(game, [way])
  let ahead = game
  // Arrows can lead round for ever, and a step costs by the items that act in it. A crash past this is refused when it is reached.
  const mostSteps = Math.min(game.grid.length, SLIDE_BUDGET / (8 + game.activeItems.length))
  for (let steps = 0; ahead.snakes[0].carried && !ahead.outcome && steps < mostSteps; steps++) {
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

export interface Solution {
  /** Undefined if there is none, or if the search gave up. */
  moves?: Direction[]
  gaveUp?: true
  states: number
}

/** A generous guess at what a copy of the game takes. */
const bytesOf = ({ grid, items, snakes }: Game): number =>
  2000 + grid.length * (1 + 4 * snakes.length) + 60 * items.size

/**
 * The positions that have been reached, each as the move that leads to it from an earlier one. A game takes kilobytes, so only those
 * along one line of moves are held, and any other is played again from where its line parts from that one.
 */
class MoveTree {
  /** For each node but the root, which is node 0: 4 × its parent + the index of its move in `DIRECTIONS`. */
  private readonly links = [0]
  /** By depth, the nodes on the way to the one that was last asked for. */
  private readonly line: { node: number; game: Game }[]

  constructor(root: Game) {
    this.line = [{ node: 0, game: root }]
  }

  get size(): number {
    return this.links.length
  }

  add(parent: number, way: number): void {
    this.links.push(4 * parent + way)
  }

  gameAt(node: number, depth: number): Game {
    const { links, line } = this
    const missing: number[] = []
    for (; line[depth]?.node !== node; node = links[node] >> 2, depth--) missing.push(node)
    line.length = depth + 1
    for (const next of missing.reverse()) {
      const game = cloneGame(line.at(-1)!.game)
      step(game, [DIRECTIONS[links[next] & 3]])
      line.push({ node: next, game })
    }
    return line.at(-1)!.game
  }

  /** The moves to the node that was last asked for. */
  get moves(): Direction[] {
    return this.line.slice(1).map(({ node }) => DIRECTIONS[this.links[node] & 3])
  }
}

/**
 * A shortest way to clear a puzzle, by trying every press, breadth first. `seen` may hold the states of an earlier search that
 * found none, since none of them leads anywhere.
 */
export function* solvePuzzle(start: Game, seen = new Set<number>()): Job<Solution> {
  const tree = new MoveTree(start)
  seen.add(stateOf(start))
  for (let [node, depth, depthEnd] = [0, 0, 1]; node < tree.size; node++) {
    if (node === depthEnd) [depth, depthEnd] = [depth + 1, tree.size]
    const from = tree.gameAt(node, depth)
    for (const [index, way] of DIRECTIONS.entries()) {
      const game = afterPress(from, way)
      if (!game) continue
      if (game.outcome) return { moves: [...tree.moves, way], states: seen.size }
      const known = seen.size
      if (seen.add(stateOf(game)).size > known) tree.add(node, index)
    }
    if (seen.size >= MOST_STATES || depth * bytesOf(from) > MOST_LINE_BYTES) return { gaveUp: true, states: seen.size }
    if (node % STATES_PER_YIELD === 0) yield seen.size / MOST_STATES
  }
  return { states: seen.size }
}
