import type * as v from 'valibot'
import type { MedalTargets } from '../play/medal-targets'
import type { Recording } from '../play/recording'
import type { Run } from '../play/run'
import type { Timeline } from '../play/timeline'
import type { PlayKind } from '../players/trophies'
import type { Entry, Records } from '../records/records'
import type { Setup } from '../rules/setup'
import type { Progress } from '../stages/progress'
import type { StarView } from '../stages/stars'
import type { Occasion } from '.'

/** A game that is ready to be played. `occasion` is its mode's own state, which is saved with it. */
export interface PreparedGame<State = Occasion> {
  readonly run: Run
  readonly occasion: State
  readonly ghost?: Timeline
}

/** What a new game may depend on. */
export interface NewGameContext {
  /** The setup that the player chose last. */
  setup: Setup
  /** As YYYY-MM-DD. */
  today: string
  freshSeed(): number
  freshId(): string
  /** A new game with the player's setup and a fresh seed, in whichever mode that setup calls for. */
  prepareOwn(level: number): PreparedGame
}

/** How the player may act on the game now. */
export interface Controls {
  canChangeSpeed: boolean
  /** `practice` goes back ten steps, into a game that sets no record. `undo` takes back one step, at no cost. */
  rewind: 'no' | 'practice' | 'undo'
  allowsAutopilot: boolean
  allowsHint: boolean
  allowsRestartInPlay: boolean
  /** One press is one step, and no clock runs. In the view it is also true for a snake that waits. */
  movesByPress: boolean
}

/** The view's fields that come from the mode. */
export interface ModeDetails {
  /** The date whose daily game this counts as. */
  daily?: string
  /** The game was opened after that date, and does nothing for the streak. */
  isLate?: boolean
  /** The rounds that each player has won, this one included, and who has won the match, if anyone. */
  match?: { wins: number[]; champion?: number }
  /** A try at the stage with that id, which is found in `list`. `otherLevel` is the speed that the speed keys would start it over at. */
  trial?: { id: string; list: 'journey' | 'puzzles' | 'calendar' | 'workshop'; otherLevel?: number }
  stars?: StarView[]
  /** In a puzzle, every step would be refused. */
  isStuck?: boolean
}

/** The part of a player's state that a game's result can change. */
export interface Results {
  readonly records: Records
  readonly progress: Progress
}

/** How a game came to be recorded: at its end, or because it was left. */
export interface RecordContext {
  id: string
  /** The game's steps that were recorded before, when it was left and then continued. */
  countedSteps: number
  isShelved: boolean
  wasPaused?: boolean
  /** In ms since 1970. */
  time: number
  /** As YYYY-MM-DD. */
  today: string
  freshId(): string
  targetsOf(date: string): MedalTargets
}

/** What recording a game changes, and the files that the caller must write for it. */
export interface Recorded extends Partial<Results> {
  replays?: { entry: Entry; recording: Recording }[]
  /** The game cleared the stage with that id, which had so many stars before. */
  clear?: { stage: string; starsBefore: number; isNewBest: boolean }
}

/** One kind of game, with its answer to every question that the session asks. A mode may spread another's answers, and must then read them all. */
export interface Mode<State> {
  /** Checks `State` in a saved game. */
  schema: v.VariantOptions<'type'>[number] & v.GenericSchema<State>
  /**
   * True if the game's setup is the player's own choice, which is remembered for the next game. Home replaces any other board that
   * has not been begun with one of the player's own.
   */
  isOwnSetup: boolean
  /** True if the game ends in no dialog, and after a failure one key starts it again. */
  retriesWithoutDialog: boolean
  /** True if its games compete for the top tens and the mazes' medals, so that a new record is announced. */
  isRanked: boolean
  /** True if a recording on such a board can be a ghost. A recording names no mode, so only those of `modeOfBoard` are asked. */
  canBeRaced: boolean
  /** True if the New Game key starts this mode's next attempt, and not a game on the player's own setup. */
  newGameRetries(game: PreparedGame<State>): boolean
  /** True if a game can be one round of several. A launch then reopens a round that has ended, to see whether another follows. */
  hasRounds: boolean
  /** What the trophy room counts the game under. */
  playKind(game: PreparedGame<State>): PlayKind
  controls(game: PreparedGame<State>): Controls
  details(game: PreparedGame<State>): ModeDetails
  /**
   * A key that all attempts at one challenge share, such as one day's game. Starting another attempt from the board, as by "Play
   * again", then gives up the old one instead of shelving it, and the shelf keeps only the latest of those under a minute long.
   */
  challenge(state: State, setup: Setup): string | undefined
  /** The play time of the rounds before this one. */
  earlierPlayMs(state: State): number
  /** True if earlier rounds or rooms have earned something. The game is then saved and shelved even before its first step. */
  hasEarlierProgress(game: PreparedGame<State>): boolean
  /** True if the game is over and another round is laid out after a short wait. */
  hasNextRound(game: PreparedGame<State>): boolean
  /** The speed level of the game after this one, unless the player chooses another. */
  nextLevel(game: PreparedGame<State>, context: NewGameContext): number
  /** The game that "Play again" starts, or "Start over" in mid-game, or the next round. `level` is its speed. */
  again(game: PreparedGame<State>, level: number, context: NewGameContext): PreparedGame
  /** The game that a speed key starts in place of changing the speed, if any. */
  atOtherSpeed(game: PreparedGame<State>, by: number): PreparedGame | undefined
  /** Pure: it changes and writes nothing. */
  record(game: PreparedGame<State>, before: Results, context: RecordContext): Recorded
}
