import type { Direction } from '../rules/board'
import type { Setup } from '../rules/setup'

/** All there is to a game: running it through `step` gives the game again. */
export interface Recording {
  setup: Setup
  /** For each snake, one of `URDL` for each step that it began alive. */
  moves: string[]
  /** The player's speed changes, in order. Each holds from its step on, counted from 0. */
  levels: [step: number, level: number][]
}

export const LETTER_OF: Record<Direction, string> = { up: 'U', right: 'R', down: 'D', left: 'L' }
export const DIRECTION_OF: Record<string, Direction> = { U: 'up', R: 'right', D: 'down', L: 'left' }
