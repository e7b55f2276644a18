import type { Board } from './board'
import type { Rank } from './expedition/expedition'
import { MAZES, type MazeName } from './mazes'
import { sizeOf, type MazeRows } from './mazes/maze'
import { RULE_SETS, type RuleSetName } from './rule-sets'
import type { TwistName } from './twists'

export const FOOD_COUNTS = [1, 3, 5] as const

/** `own` is a bot from the player's Lab. */
export const PLAYER_KINDS = ['human', 'weak', 'medium', 'strong', 'own'] as const
export type PlayerKind = (typeof PLAYER_KINDS)[number]
export const MOST_PLAYERS = 4

/** First to so many foods, or most points in a minute. */
export const SPRINTS = [25, 50, 100, 'minute'] as const
export type Sprint = (typeof SPRINTS)[number]
export const CONTESTS = ['lastAlive', 'feast', 'team'] as const

/** How a player of a match is steered and shown. `keys` numbers a steering set, with the arrows as 0. */
export interface Seat {
  keys?: number
  pad?: number
  look?: string
  hat?: string
  /** It waits at a wall instead of dying. */
  isHelped?: boolean
  /** Which of the household's players takes the seat, and what they were called then. */
  person?: { tag: string; name: string }
  /** Which of the player's bots takes the seat, and what it was called then. */
  bot?: { id: string; name: string }
}

export interface Setup {
  rules: RuleSetName
  width: number
  height: number
  /** The level that the game starts at. */
  level: number
  seed: number
  foodCount: (typeof FOOD_COUNTS)[number]
  maze: MazeName | null
  twists: TwistName[]
  /** Who steers each seat. Two or more make a match. */
  players: PlayerKind[]
  /** Only for a single player. */
  sprint: Sprint | null
  /** Only for a match. */
  contest: (typeof CONTESTS)[number]
  /** By player. May be empty. */
  seats: Seat[]
  /** The rank, if the game is an expedition. Its rules then decide all but the seed. */
  expedition?: Rank
}

export const DEFAULT_SETUP: Setup = {
  rules: 'classic',
  width: 30,
  height: 30,
  level: 4,
  seed: 0,
  foodCount: 1,
  maze: null,
  twists: [],
  players: ['human'],
  sprint: null,
  contest: 'lastAlive',
  seats: [],
}

export const OFFERED_BOARDS = [
  { width: 10, height: 10 },
  { width: 17, height: 15 },
  { width: 20, height: 20 },
  { width: 20, height: 30 },
  { width: 30, height: 30 },
  { width: 60, height: 60 },
]

export const boardOf = ({ rules, width, height }: Setup): Board => ({ width, height, wraps: RULE_SETS[rules].wraps })

/** Applies `changes`. A maze also sets the size, and new players reset the seats and the sprint or contest. */
export function changeSetup(setup: Setup, changes: Partial<Setup>): Setup {
  const { players, seats } = changes
  const hasNewPlayers = players && !seats && String(players) !== String(setup.players)
  const resets: Partial<Setup> = hasNewPlayers
    ? { seats: [], ...(players.length > 1 ? { sprint: null } : { contest: 'lastAlive' }) }
    : {}
  return { ...setup, ...resets, ...(changes.maze && sizeOf(MAZES[changes.maze].rows)), ...changes }
}

export const mazeOf = ({ maze }: Setup): MazeRows | undefined => (maze ? MAZES[maze].rows : undefined)

export const hasSeveralSnakes = ({ players }: Setup): boolean => players.length > 1

export const hasHelpingHand = ({ seats }: Setup): boolean => seats.some(({ isHelped }) => isHelped)

/** Ignores the order of the twists. */
export function isSameSetup(a: Setup, b: Setup): boolean {
  const [first, second] = [a, b].map((setup) => ({ ...setup, twists: setup.twists.toSorted() }))
  return (Object.keys(a) as (keyof Setup)[]).every(
    (field) => JSON.stringify(first[field]) === JSON.stringify(second[field]),
  )
}

export const isRacedForTime = ({ sprint }: Setup): boolean => typeof sprint === 'number'

/** Every player's seat. A person who chose no keys gets the first free set. */
export function seatsOf({ players, seats }: Setup): Seat[] {
  const free = [0, 1, 2, 3].filter((set) => seats.every(({ keys }) => keys !== set))
  return players.map((kind, player) => ({
    ...seats[player],
    keys: kind === 'human' ? (seats.at(player)?.keys ?? free.shift()) : undefined,
  }))
}
