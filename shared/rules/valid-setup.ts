import { MAZES } from './mazes'
import { sizeOf } from './mazes/maze'
import { MOST_PLAYERS, type Setup } from './setup'
import { LEVELS } from './speed'
import { isImmortal } from './twists'
import { exclusionIn, type Exclusion } from './twists/exclusions'

const LEAST_SIDE_FOR_RIVALS = 20

const isSide = (cells: number): boolean => Number.isInteger(cells) && cells >= 6 && cells <= 120

/** Why choices that are each fine cannot be played together. */
export type Clash = 'needsPerson' | 'tooSmallForRivals' | 'immortalRivals' | Exclusion

export function clashOf(setup: Setup): Clash | undefined {
  const { players, width, height } = setup
  const exclusion = exclusionIn(setup.twists)
  if (exclusion) return exclusion
  if (players.length <= 1) return players[0] === 'human' ? undefined : 'needsPerson'
  if (Math.min(width, height) < LEAST_SIDE_FOR_RIVALS) return 'tooSmallForRivals'
  // A round in which no snake can die would never end.
  return isImmortal(setup) ? 'immortalRivals' : undefined
}

/** The one judge of what can be played, for the page, the bridge and stored files alike. */
export function isValidSetup(setup: Setup): boolean {
  const { width, height, level, seed, maze, twists } = setup
  const size = maze ? sizeOf(MAZES[maze].rows) : { width, height }
  return (
    isSide(width) &&
    isSide(height) &&
    size.width === width &&
    size.height === height &&
    LEVELS.includes(level) &&
    Number.isSafeInteger(seed) &&
    new Set(twists).size === twists.length &&
    setup.players.length <= MOST_PLAYERS &&
    !clashOf(setup)
  )
}
