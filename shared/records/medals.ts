import { MAZE_NAMES, MAZES, type MazeName } from '../rules/mazes'
import { MEDALS, type Medal } from '../rules/mazes/maze'
import { hasHelpingHand } from '../rules/setup'
import { twistsOf } from '../rules/twists'
import type { Entry, Records } from './records'
import { isOwnGame } from './tables'

export const medalFor = (maze: MazeName, length: number): Medal | undefined =>
  MEDALS.findLast((medal) => length >= MAZES[maze].medals[medal])

/** The maze whose medals a game plays for. A snake that cannot die, has the helping hand, waits or grows without eating earns none. */
export function medalMaze(game: Pick<Entry, 'setup' | 'assist' | 'waits'>): MazeName | undefined {
  const { maze } = game.setup
  const isEarned =
    !game.waits &&
    !hasHelpingHand(game.setup) &&
    !twistsOf(game.setup).some((twist) => twist.immortal || twist.growsUnfed)
  return maze && isOwnGame(game) && isEarned ? maze : undefined
}

/** The medal to play for, given the greatest length that has been reached. */
export const nextMedal = (maze: MazeName, length: number): Medal | undefined =>
  MEDALS.find((medal) => length < MAZES[maze].medals[medal])

export const hasMedal = ({ mazeLengths }: Records, maze: MazeName, medal: Medal): boolean =>
  (mazeLengths[maze] ?? 0) >= MAZES[maze].medals[medal]

export const medalCount = (records: Records): number =>
  MAZE_NAMES.flatMap((maze) => MEDALS.filter((medal) => hasMedal(records, maze, medal))).length
