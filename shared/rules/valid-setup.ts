import { MAZES } from './mazes'
import { sizeOf, wallsOf } from './mazes/maze'
import { RULE_SETS } from './rule-sets'
import { boardOf, hasSeveralSnakes, isRacedForTime, mazeOf, MOST_PLAYERS, type Setup } from './setup'
import { LEVELS } from './speed'
import { isImmortal, needsPuzzle, twistsOf } from './twists'
import { exclusionIn, type Exclusion } from './twists/exclusions'

const LEAST_SIDE_FOR_RIVALS = 20

const isSide = (cells: number): boolean => Number.isInteger(cells) && cells >= 6 && cells <= 120

/** Why choices that are each fine cannot be played together. */
export type Clash =
  | 'needsPerson'
  | 'tooSmallForRivals'
  | 'immortalRivals'
  | 'tooSmallForSprint'
  | 'sprintAlone'
  | 'nothingToEat'
  | 'puzzlesOnly'
  | Exclusion

function hasRoomForSprint(setup: Setup): boolean {
  const { sprint, width, height } = setup
  if (typeof sprint !== 'number') return true
  const snake = RULE_SETS[setup.rules].start(boardOf(setup)).cells.length + sprint
  const twists = twistsOf(setup)
  const lost = twists.reduce(
    (sum, twist) => sum + (twist.cellsTaken?.(sprint) ?? 0),
    wallsOf(mazeOf(setup) ?? []).length,
  )
  return (twists.some(({ twins }) => twins) ? 2 : 1) * snake + lost <= width * height
}

export function clashOf(setup: Setup): Clash | undefined {
  const { players, width, height } = setup
  const exclusion = exclusionIn(setup.twists)
  if (exclusion) return exclusion
  if (needsPuzzle(setup)) return 'puzzlesOnly'
  const countsFoods = isRacedForTime(setup) || setup.contest !== 'lastAlive'
  if (countsFoods && twistsOf(setup).some((twist) => twist.growsUnfed)) return 'nothingToEat'
  if (players.length <= 1)
    return players[0] !== 'human' ? 'needsPerson' : hasRoomForSprint(setup) ? undefined : 'tooSmallForSprint'
  if (setup.sprint) return 'sprintAlone'
  if (Math.min(width, height) < LEAST_SIDE_FOR_RIVALS) return 'tooSmallForRivals'
  // A round in which no snake can die would never end.
  return setup.contest === 'lastAlive' && isImmortal(setup) ? 'immortalRivals' : undefined
}

/** True if the rules can run the setup. Stored games are held to this alone, so that a later version may offer fewer choices. */
export function isWellFormedSetup(setup: Setup): boolean {
  const { width, height, level, seed, twists, players } = setup
  const keySets = setup.seats.flatMap(({ keys }) => keys ?? [])
  return (
    isSide(width) &&
    isSide(height) &&
    LEVELS.includes(level) &&
    Number.isSafeInteger(seed) &&
    new Set(twists).size === twists.length &&
    players.length > 0 &&
    players.length <= MOST_PLAYERS &&
    (hasSeveralSnakes(setup) || setup.contest === 'lastAlive') &&
    [0, players.length].includes(setup.seats.length) &&
    keySets.length === new Set(keySets).size
  )
}

/** True if a new game can be started with it. */
export function isValidSetup(setup: Setup): boolean {
  const { width, height } = setup.maze ? sizeOf(MAZES[setup.maze].rows) : setup
  return (
    !setup.expedition && isWellFormedSetup(setup) && setup.width === width && setup.height === height && !clashOf(setup)
  )
}
