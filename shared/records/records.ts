import type { Assist } from '../play/recording'
import type { Run } from '../play/run'
import { fullLengthOf } from '../rules/expedition/expedition'
import type { PerkName } from '../rules/expedition/perks'
import { winnerOf, type Game } from '../rules/game'
import type { MazeName } from '../rules/mazes'
import type { Medal } from '../rules/mazes/maze'
import type { Setup } from '../rules/setup'
import type { SprintLog } from './sprints'

/** What the records know of a game beyond what its replay gives. */
export interface Circumstances {
  /** In ms since 1970. */
  endedAt: number
  /** The date whose daily game it counts as. */
  daily?: string
  /** The daily game was opened after its date. */
  isLate?: boolean
  /** The daily medal that the game earned. */
  medal?: Medal
  /** It was a race against a ghost, and so on a board that was known beforehand. */
  isRace?: boolean
  /** A pause gave the player time to think. */
  wasPaused?: boolean
  /** The match's id, shared by all of its rounds. */
  match?: string
  /** The game went on the shelf. If it is continued, a later entry with its id replaces this entry. */
  shelved?: boolean
  /** This entry is an early part of a game with a later entry. The totals count only the later entry. */
  isPart?: boolean
}

/** A game that has ended, or was left. */
export interface Entry extends Circumstances {
  id: string
  setup: Setup
  slowestLevel: number
  score: number
  length: number
  /** Given only if the snake was once longer than at the end. */
  greatestLength?: number
  meals: number
  playMs: number
  won: boolean
  /** A sprint's splits. See `Game`. */
  splits?: readonly number[]
  /** For a match's round that was played to its end: who took it, or null for a draw. */
  winner?: number | null
  assist?: Assist
  /** See `Recording`. */
  waits?: true
  /** The room that an expedition reached, and its build. */
  expedition?: { room: number; perks: PerkName[] }
}

export type Totals = Record<'games' | 'meals' | 'playMs' | 'wins', number>

export interface Day {
  /** The best score in this date's daily game. */
  best: number
  /** A daily food was eaten on this date, so it counts for the streak. */
  ate: boolean
  /** The best time to the goal, where the day is a race for time. */
  bestMs?: number
  medal?: Medal
  /** At this date's daily game, where they have been counted. */
  attempts?: number
  /** This date's puzzle was opened on this date, so it still counts for the streak if it is solved after midnight. */
  isPuzzleOpened?: boolean
}

export interface Records {
  /** Every game that is in a top ten, among the latest, or on the shelf. Oldest first. */
  entries: Entry[]
  totals: Totals
  /** The greatest length reached in each maze, which decides its medal. */
  mazeLengths: Partial<Record<MazeName, number>>
  /** By date, as YYYY-MM-DD. */
  days: Record<string, Day>
  /** By kind. */
  sprints: Record<string, SprintLog | undefined>
  /** The highest rank at which an expedition has been won, or 0. */
  ranksWon: number
  /** How often the records have been cleared. Of two files, the one with fewer is from before a clearing. */
  clears: number
  /** A backup of the records from before the last clearing exists. */
  canRestore: boolean
}

export const NO_RECORDS: Records = {
  entries: [],
  totals: { games: 0, meals: 0, playMs: 0, wins: 0 },
  mazeLengths: {},
  days: {},
  sprints: {},
  ranksWon: 0,
  clears: 0,
  canRestore: false,
}

export const isBlank = ({ entries, days }: Records): boolean => entries.length === 0 && Object.keys(days).length === 0

/** What an entry takes from the whole expedition, and not from its last room. */
function resultOfExpedition(game: Game): Partial<Entry> {
  const { room, perks, brought } = game.expedition!
  const meals = brought.meals + game.snakes[0].meals
  return { length: fullLengthOf(game), greatestLength: undefined, meals, expedition: { room, perks: [...perks] } }
}

export function entryFor(id: string, { game, recording }: Run, circumstances: Circumstances): Entry {
  const { setup, slowestLevel, playMs, outcome } = game
  const [{ score, length, greatestLength, meals }] = game.snakes
  const { assist, waits } = recording
  const won = outcome?.type === 'won'
  return {
    id,
    setup,
    slowestLevel,
    score,
    length,
    greatestLength: greatestLength > length ? greatestLength : undefined,
    meals,
    playMs,
    won,
    splits: setup.sprint ? game.splits : undefined,
    winner: winnerOf(game),
    assist,
    waits,
    ...(game.expedition && { ...resultOfExpedition(game), setup: recording.setup }),
    ...circumstances,
  }
}
