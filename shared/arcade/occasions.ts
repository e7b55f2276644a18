import type { OccasionView } from '../contract/view'
import type { Occasion } from '../formats/saved-game'
import { DAILY_LEVEL, dailySetup, isDailyBoard } from '../play/daily'
import { championOf, winsAfter } from '../play/match'
import { startOver, startRun, type Run } from '../play/run'
import type { Timeline } from '../play/timeline'
import type { Circumstances } from '../records/records'
import { winnerOf } from '../rules/game'
import { isMatch, type Setup } from '../rules/setup'
import type { Outside } from './outside'

/** A game that is about to be played. */
export interface Opening {
  run: Run
  occasion: Occasion
  ghost?: Timeline
}

/** What a new game may depend on. */
export interface Lobby extends Pick<Outside, 'freshSeed' | 'freshId' | 'today'> {
  /** The player's own last choice. */
  setup: Setup
}

/** All that sets one occasion apart from the others. */
interface OccasionRule<Kind extends Occasion> {
  canChangeSpeed: boolean
  /** Rewinding, and the autopilot. */
  allowsHelp: boolean
  /** Its setup is the player's own choice, which is remembered. */
  isOwnSetup: boolean
  /** The level of the game after it, unless the player chooses another. Left out, the one that it began at. */
  nextLevel?(game: Opening, lobby: Lobby): number
  /** Whether it goes on by itself when this game is over. */
  hasNextRound?(occasion: Kind, run: Run): boolean
  /** What "again" means. */
  again(occasion: Kind, game: Opening, level: number, lobby: Lobby): Opening
  view?(occasion: Kind, run: Run): OccasionView
  /** What the records keep of it. */
  circumstances?(occasion: Kind, run: Run): Partial<Circumstances>
}

export function openSetup(setup: Setup, lobby: Lobby): Opening {
  return {
    run: startRun(setup),
    occasion: isMatch(setup) ? { type: 'match', id: lobby.freshId(), wins: [] } : { type: 'free' },
  }
}

export function openDaily(lobby: Lobby): Opening {
  const date = lobby.today()
  return { run: startRun(dailySetup(date)), occasion: { type: 'daily', date } }
}

/** Unless told otherwise, at the level of the ghost's table, so that the race is for a place in that table. */
export function openRace(ghost: Timeline, lobby: Lobby, level = ghost.ending.slowestLevel): Opening {
  const today = lobby.today()
  const date = isDailyBoard(ghost.recording, today) ? today : undefined
  return { run: startOver(ghost.recording, level), occasion: { type: 'race', date }, ghost }
}

const openAnother = (level: number, lobby: Lobby): Opening =>
  openSetup({ ...lobby.setup, level, seed: lobby.freshSeed() }, lobby)

function scoreOfMatch({ wins: before }: { wins: number[] }, { game }: Run): NonNullable<OccasionView['match']> {
  const wins = winsAfter(game.setup, before, winnerOf(game))
  return { wins, champion: championOf(wins) }
}

const hasNextRound = (match: { wins: number[] }, run: Run): boolean =>
  run.game.outcome !== undefined && scoreOfMatch(match, run).champion === undefined

/** Only while it is played at the daily game's speed. */
function countAsDaily({ date }: { date?: string }, { recording: { setup, levels } }: Run): { daily?: string } {
  const isAtItsSpeed = setup.level === DAILY_LEVEL && levels.every(([, level]) => level === DAILY_LEVEL)
  return { daily: isAtItsSpeed ? date : undefined }
}

const OCCASIONS: { [Kind in Occasion as Kind['type']]: OccasionRule<Kind> } = {
  free: {
    canChangeSpeed: true,
    allowsHelp: true,
    isOwnSetup: true,
    nextLevel: (_game, lobby) => lobby.setup.level,
    again: (_free, _game, level, lobby) => openAnother(level, lobby),
  },
  daily: {
    canChangeSpeed: false,
    allowsHelp: true,
    isOwnSetup: false,
    again: (_daily, _game, _level, lobby) => openDaily(lobby),
    view: countAsDaily,
    circumstances: countAsDaily,
  },
  race: {
    canChangeSpeed: true,
    allowsHelp: true,
    isOwnSetup: false,
    again: (_race, { ghost }, level, lobby) => openRace(ghost!, lobby, level),
    view: countAsDaily,
    circumstances: countAsDaily,
  },
  match: {
    canChangeSpeed: true,
    allowsHelp: false,
    isOwnSetup: true,
    nextLevel: ({ run: { recording } }) => recording.levels.at(-1)?.[1] ?? recording.setup.level,
    hasNextRound,
    again(match, { run }, level, lobby) {
      if (!hasNextRound(match, run)) return openAnother(level, lobby)
      const setup = { ...run.game.setup, level, seed: lobby.freshSeed() }
      return { run: startRun(setup), occasion: { ...match, wins: scoreOfMatch(match, run).wins } }
    },
    view: (match, run) => ({ match: scoreOfMatch(match, run) }),
    circumstances: ({ id }) => ({ match: id }),
  },
}

export const ruleFor = (occasion: Occasion): OccasionRule<Occasion> => OCCASIONS[occasion.type]
