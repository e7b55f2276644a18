import { DIRECTIONS, type Direction } from '../../rules/board'
import { cloneGame, type Game } from '../../rules/game'
import type { Job } from '../../rules/job'
import { step } from '../../rules/step'
import { boundFor } from './bound'
import { afterPress } from './press'
import { stateOf } from './state-hash'

/** Where the search gives up. */
const MOST_STATES = 1_000_000
/** The memory limit for the games that `MoveTree` holds, one for each move of depth. */
const MOST_LINE_BYTES = 48 * 2 ** 20
const STATES_PER_YIELD = 32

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
  private readonly depths = [0]
  /** By depth, the nodes on the way to the one that was last asked for. */
  private readonly line: { node: number; game: Game }[]

  constructor(root: Game) {
    this.line = [{ node: 0, game: root }]
  }

  /** Returns the new node. */
  add(parent: number, way: number): number {
    this.depths.push(this.depths[parent] + 1)
    return this.links.push(4 * parent + way) - 1
  }

  gameAt(node: number): Game {
    const { links, line } = this
    let depth = this.depths[node]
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

/** By a state's hash, the fewest steps in which it has been reached. */
export type Reached = Map<number, number>

/**
 * A shortest way to clear a puzzle, by A*. `reached` may come from an earlier search that found none, since none of its states
 * leads anywhere.
 */
export function* solvePuzzle(start: Game, reached: Reached = new Map()): Job<Solution> {
  for (const state of reached.keys()) reached.set(state, 0)
  reached.set(stateOf(start), 0)
  const [tree, stepsLeftIn] = [new MoveTree(start), boundFor(start)]
  // The nodes that wait, by the fewest steps that a solution through them can take. The latest goes first: it is nearest to a win, and
  // to the line that the tree holds.
  const waiting: (number[] | undefined)[] = [[0]]
  for (let [least, visits] = [0, 0]; least < waiting.length;) {
    const node = waiting[least]?.pop()
    if (node === undefined) {
      least++
      continue
    }
    const from = tree.gameAt(node)
    const steps = from.steps - start.steps + 1
    for (const [index, way] of DIRECTIONS.entries()) {
      const game = afterPress(from, way)
      if (!game) continue
      if (game.outcome) return { moves: [...tree.moves, way], states: reached.size }
      const state = stateOf(game)
      if ((reached.get(state) ?? Infinity) <= steps) continue
      reached.set(state, steps)
      const total = Math.max(least, steps + stepsLeftIn(game))
      if (total < Infinity) (waiting[total] ??= []).push(tree.add(node, index))
    }
    if (reached.size >= MOST_STATES || steps * bytesOf(from) > MOST_LINE_BYTES)
      return { gaveUp: true, states: reached.size }
    if (++visits % STATES_PER_YIELD === 0) yield reached.size / MOST_STATES
  }
  return { states: reached.size }
}
