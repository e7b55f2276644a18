import { DIRECTIONS } from '../../rules/board'
import type { Game } from '../../rules/game'
import { afterPress } from './press'
import { stateOf } from './state-hash'

/** No built-in or endless puzzle has more positions, and no larger one is graded. */
export const MOST_POSITIONS = 60_000

export const REFUSED = -1
export const WIN = -2

/**
 * Every position that a puzzle can reach, numbered from 0 for its start. Entry 4 × a position + a way's index in `DIRECTIONS` is the
 * position that this press leads to, `REFUSED` or `WIN`.
 */
export type Graph = number[]

/** Undefined if the puzzle has over `most` positions. */
export function graphOf(start: Game, most = MOST_POSITIONS): Graph | undefined {
  const graph: Graph = []
  const numbers = new Map([[stateOf(start), 0]])
  // Only the games at one distance from the start are held at a time.
  for (let games = [start]; games.length > 0;) {
    const further: Game[] = []
    for (const before of games) {
      for (const way of DIRECTIONS) {
        const game = afterPress(before, way)
        if (!game || game.outcome) {
          graph.push(game ? WIN : REFUSED)
          continue
        }
        const state = stateOf(game)
        if (!numbers.has(state)) {
          numbers.set(state, numbers.size)
          further.push(game)
        }
        graph.push(numbers.get(state)!)
      }
      if (numbers.size > most) return undefined
    }
    games = further
  }
  return graph
}
