import type { Direction } from '../rules/board'
import type { StartPlace } from '../rules/lanes'
import type { MazeRows } from '../rules/mazes/maze'
import { isSameSetup, type Setup } from '../rules/setup'
import type { Stage } from '../rules/stage-format/stage'

export const ASSISTS = ['practice', 'autopilot', 'hint', 'bot'] as const
export type Assist = (typeof ASSISTS)[number]

/** All there is to a game: running it through `step` gives the game again. */
export interface Recording {
  setup: Setup
  /** The setup's maze as it was then, so that retuning it never changes an old game. */
  maze?: MazeRows
  /** The whole stage as it was then, if the game is a stage. */
  stage?: Stage
  /** Which of the seed's layouts the twists began with. Left out, the first. */
  deal?: number
  lineUp?: StartPlace[]
  /** For each player, one of `URDL` for each step that they began alive; where snakes come back, for every step. In an expedition, a choice is the digit of its index. */
  moves: string[]
  /** The player's speed changes, in order. Each holds from its step on, counted from 0. */
  levels: [step: number, level: number][]
  /** The help that the player had, which rules out a record. */
  assist?: Assist
  /** On the clock, some of its steps waited for a press. Such games have top tens of their own. */
  waits?: true
}

export const LETTER_OF: Record<Direction, string> = { up: 'U', right: 'R', down: 'D', left: 'L' }
export const DIRECTION_OF: Record<string, Direction> = { U: 'up', R: 'right', D: 'down', L: 'left' }

export const lengthOf = ({ moves }: Recording): number => Math.max(...moves.map((letters) => letters.length))

/** How many of the speed changes have been made by that step. A binary search, since a file may hold a million. */
export function changesBy({ levels }: Recording, step: number): number {
  let [low, high] = [0, levels.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (levels[middle][0] <= step) low = middle + 1
    else high = middle
  }
  return low
}

/** The first `steps` steps, as a recording of their own, which no later move changes. */
export function cutRecording(recording: Recording, steps = lengthOf(recording)): Recording {
  return {
    ...recording,
    moves: recording.moves.map((letters) => letters.slice(0, steps)),
    levels: recording.levels.slice(0, changesBy(recording, steps)),
  }
}

/** True if `later` is the same game as `earlier`, at the same step or a later one. */
export const leadsTo = (earlier: Recording, later: Recording): boolean =>
  isSameSetup(earlier.setup, later.setup) &&
  earlier.moves.every((letters, seat) => later.moves[seat].startsWith(letters))
