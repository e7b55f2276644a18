// A lone snake against the ghost of a recording, on that recording's board and seed.
import * as v from 'valibot'
import { DateSchema, NameSchema } from '../formats/fields'
import { dailyDateOf, dailySetup } from '../play/daily'
import { startOver } from '../play/run'
import type { Timeline } from '../play/timeline'
import type { Setup } from '../rules/setup'
import type { Occasion } from '.'
import { dailyChallenge, recordForDay } from './daily'
import { AS_FREE } from './free'
import type { Mode, PreparedGame } from './mode'
import { controlsOnBoard, sprintChallenge } from './sprint'

/** A race on a day's daily board has that `date`, and `isLate` as in the daily game. `ghostOf` names another player in the house. */
const schema = v.object({
  type: v.literal('race'),
  date: v.optional(DateSchema),
  isLate: v.optional(v.boolean()),
  ghostOf: v.optional(NameSchema),
})

/** Unless told otherwise, at the level of the ghost's table, so that the race is for a place in that table. */
export function prepareRace(
  ghost: Timeline,
  today: string,
  ghostOf?: string,
  level = ghost.ending.slowestLevel,
): PreparedGame {
  const date = dailyDateOf(ghost.recording, today)
  const isLate = (date && date < today) || undefined
  return { run: startOver(ghost.recording, level), occasion: { type: 'race', date, isLate, ghostOf }, ghost }
}

/** What a game goes on as when its ghost is lost. */
export const withoutGhost = (occasion: Occasion, setup: Setup): Occasion =>
  occasion.type === 'race' ? { type: setup.sprint ? 'sprint' : 'free' } : occasion

export const race: Mode<v.InferOutput<typeof schema>> = {
  ...AS_FREE,
  schema,
  isOwnSetup: false,
  newGameRetries: (game) => race.details(game).daily !== undefined || Boolean(game.run.game.setup.sprint),
  playKind: (game) => (race.details(game).daily ? 'calendar' : 'setup'),
  controls: ({ run }) => controlsOnBoard(run.game),
  // It counts as the daily game only while it is played at that game's speed.
  details: ({ occasion: { date, isLate }, run }) =>
    date && run.recording.setup.level === dailySetup(date).level ? { daily: date, isLate } : {},
  challenge: ({ date }, setup) => (date ? dailyChallenge(date) : sprintChallenge(setup)),
  nextLevel: ({ run }) => run.game.setup.level,
  again: ({ ghost, occasion }, level, { today }) => prepareRace(ghost!, today, occasion.ghostOf, level),
  record: (game, before, context) => recordForDay(game, before, context, race.details(game), { isRace: true }),
}
