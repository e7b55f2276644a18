import type { OccasionView } from '../contract/view'
import type { Occasion } from '../formats/saved-game'
import { afterPress } from '../pilots/search'
import { dailyDateOf, dailySetup } from '../play/daily'
import { championOf, winsAfter } from '../play/match'
import { startOver, startRun, startStage, type Run } from '../play/run'
import type { Timeline } from '../play/timeline'
import type { Circumstances } from '../records/records'
import { DIRECTIONS } from '../rules/board'
import { hasComebacks } from '../rules/contests'
import { isPuzzle, winnerOf } from '../rules/game'
import { hasSeveralSnakes, type Setup } from '../rules/setup'
import type { Stage } from '../rules/stage-format/stage'
import { BUILT_IN, listOfStage } from '../stages/built-in'
import { isSlowed, starsOf } from '../stages/stars'
import type { Platform } from './platform'

/** A game that is about to be played. */
export interface PreparedGame {
  run: Run
  occasion: Occasion
  ghost?: Timeline
}

/** What a new game may depend on. */
export interface NewGameContext extends Pick<Platform, 'freshSeed' | 'freshId' | 'today'> {
  /** The player's own last choice. */
  setup: Setup
}

/** All that sets one occasion apart from the others. */
interface OccasionRule<Kind extends Occasion> {
  canChangeSpeed: boolean
  /** Rewinding, and the autopilot. */
  allowsHelp: boolean
  /** In place of `allowsHelp`, for the autopilot. */
  allowsAutopilot?(occasion: Kind, run: Run): boolean
  /** Its setup is the player's own choice, which is remembered. */
  isOwnSetup: boolean
  /** It ends in no dialog, and after a failure one key sets it going again. */
  retriesWithoutDialog?: true
  /** What a speed key does in place of changing the speed. */
  atOtherSpeed?(occasion: Kind, game: PreparedGame, by: number): PreparedGame | undefined
  /** The level of the game after it, unless the player chooses another. Left out, the one that it began at. */
  nextLevel?(game: PreparedGame, context: NewGameContext): number
  /** Whether it goes on by itself when this game is over. */
  hasNextRound?(occasion: Kind, run: Run): boolean
  /** What "again" means. */
  again(occasion: Kind, game: PreparedGame, level: number, context: NewGameContext): PreparedGame
  view?(occasion: Kind, run: Run): OccasionView
  /** What the records keep of it. */
  circumstances?(occasion: Kind, run: Run): Partial<Circumstances>
}

export function openSetup(setup: Setup, context: NewGameContext): PreparedGame {
  const run = startRun(setup)
  if (!hasSeveralSnakes(setup)) return { run, occasion: { type: setup.sprint ? 'sprint' : 'free' } }
  return { run, occasion: hasComebacks(setup) ? { type: 'party' } : { type: 'match', id: context.freshId(), wins: [] } }
}

export function openDaily(context: NewGameContext, date = context.today()): PreparedGame {
  return {
    run: startRun(dailySetup(date)),
    occasion: { type: 'daily', date, isLate: date < context.today() || undefined },
  }
}

/** Unless told otherwise, at the level of the ghost's table, so that the race is for a place in that table. */
export function openRace(ghost: Timeline, context: NewGameContext, level = ghost.ending.slowestLevel): PreparedGame {
  const today = context.today()
  const date = dailyDateOf(ghost.recording, today)
  const isLate = (date && date < today) || undefined
  return { run: startOver(ghost.recording, level), occasion: { type: 'race', date, isLate }, ghost }
}

/** `before` is the game that it is opened from. If that is at the same stage, the failures in a row count on. */
export function openStage(id: string, stage: Stage, ghost?: Timeline, before?: PreparedGame): PreparedGame {
  const isSame = before?.occasion.type === 'stage' && before.occasion.id === id
  const failures = isSame ? failuresWith(before.occasion as { failures: number }, before.run) : 0
  return { run: startStage(stage), occasion: { type: 'stage', id, failures }, ghost }
}

const FAILURES_BEFORE_SLOWER = 3

const failuresWith = ({ failures }: { failures: number }, { game }: Run): number =>
  game.outcome?.type === 'won' ? 0 : failures + Number(game.outcome !== undefined)

/** After a few failures a slower speed, and from there the stage's own again. None in mid-try, since it would start that over. */
function otherLevelOf(trial: { failures: number }, run: Run): number | undefined {
  const { level } = run.game.stage!
  if (run.game.steps > 0 && !run.game.outcome) return undefined
  if (isSlowed(run.game)) return level
  return level > 1 && failuresWith(trial, run) >= FAILURES_BEFORE_SLOWER ? Math.ceil(level / 2) : undefined
}

const tryAgain = (trial: Occasion & { type: 'stage' }, { run, ghost }: PreparedGame, level: number): PreparedGame => ({
  run: startStage(run.game.stage!, level),
  occasion: { ...trial, failures: failuresWith(trial, run) },
  ghost,
})

export const openAnother = (level: number, context: NewGameContext): PreparedGame =>
  openSetup({ ...context.setup, level, seed: context.freshSeed() }, context)

function scoreOfMatch({ wins: before }: { wins: number[] }, { game }: Run): NonNullable<OccasionView['match']> {
  const wins = winsAfter(game.setup, before, winnerOf(game))
  return { wins, champion: championOf(wins) }
}

const hasNextRound = (match: { wins: number[] }, run: Run): boolean =>
  run.game.outcome !== undefined && scoreOfMatch(match, run).champion === undefined

/** Only while it is played at the daily game's speed. */
function countAsDaily(
  { date, isLate }: Occasion & { type: 'race' },
  { recording }: Run,
): Pick<OccasionView, 'daily' | 'isLate'> {
  return date && recording.setup.level === dailySetup(date).level ? { daily: date, isLate } : {}
}

const FREE_PLAY: OccasionRule<Occasion> = {
  canChangeSpeed: true,
  allowsHelp: true,
  isOwnSetup: true,
  nextLevel: (_game, context) => context.setup.level,
  again: (_occasion, _game, level, context) => openAnother(level, context),
}

const OCCASIONS: { [Kind in Occasion as Kind['type']]: OccasionRule<Kind> } = {
  free: FREE_PLAY,
  sprint: FREE_PLAY,
  party: { ...FREE_PLAY, allowsHelp: false },
  daily: {
    canChangeSpeed: false,
    allowsHelp: true,
    isOwnSetup: false,
    again: ({ date, isLate }, _game, _level, context) => openDaily(context, isLate ? date : undefined),
    view: ({ date, isLate }) => ({ daily: date, isLate }),
    circumstances: ({ date, isLate }) => ({ daily: date, isLate }),
  },
  race: {
    canChangeSpeed: true,
    allowsHelp: true,
    isOwnSetup: false,
    again: (_race, { ghost }, level, context) => openRace(ghost!, context, level),
    view: countAsDaily,
    circumstances: countAsDaily,
  },
  match: {
    canChangeSpeed: true,
    allowsHelp: false,
    isOwnSetup: true,
    nextLevel: ({ run: { recording } }) => recording.levels.at(-1)?.[1] ?? recording.setup.level,
    hasNextRound,
    again(match, { run }, level, context) {
      if (!hasNextRound(match, run)) return openAnother(level, context)
      const setup = { ...run.game.setup, level, seed: context.freshSeed() }
      const playMs = (match.playMs ?? 0) + run.game.playMs
      return { run: startRun(setup), occasion: { ...match, wins: scoreOfMatch(match, run).wins, playMs } }
    },
    view: (match, run) => ({ match: scoreOfMatch(match, run) }),
    circumstances: ({ id }) => ({ match: id }),
  },
  stage: {
    canChangeSpeed: false,
    allowsHelp: false,
    isOwnSetup: false,
    retriesWithoutDialog: true,
    allowsAutopilot: ({ id }, { game }) => !BUILT_IN.has(id) && !isPuzzle(game),
    again: (trial, game, level) =>
      tryAgain(trial, game, game.run.game.outcome?.type === 'won' ? game.run.game.stage!.level : level),
    atOtherSpeed(trial, game, by) {
      const level = otherLevelOf(trial, game.run)
      return level && Math.sign(level - game.run.game.setup.level) === by ? tryAgain(trial, game, level) : undefined
    },
    view: (trial, run) => ({
      trial: { id: trial.id, list: listOfStage(trial.id), otherLevel: otherLevelOf(trial, run) },
      stars: starsOf(run),
      isStuck: isPuzzle(run.game) && !run.game.outcome && DIRECTIONS.every((way) => !afterPress(run.game, way)),
    }),
  },
}

export const ruleFor = (occasion: Occasion): OccasionRule<Occasion> => OCCASIONS[occasion.type]
