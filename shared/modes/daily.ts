// The one sprint that everybody gets on a date.
import * as v from 'valibot'
import { DateSchema } from '../formats/fields'
import { dailySetup, isPastOrToday } from '../play/daily'
import { measureOf } from '../play/measure'
import { medalOf } from '../play/medal-targets'
import { startRun, type Run } from '../play/run'
import { Timeline } from '../play/timeline'
import { mergeDays } from '../records/days'
import type { Circumstances, Records } from '../records/records'
import { isOwnGame, resultOf } from '../records/tables'
import type { Game } from '../rules/game'
import { AS_FREE, recordInTables } from './free'
import type { Mode, ModeDetails, NewGameContext, PreparedGame, RecordContext, Recorded, Results } from './mode'
import { controlsOnBoard } from './sprint'

/** `isLate`: the game was opened after its day, and does nothing for the streak. */
const schema = v.object({ type: v.literal('daily'), date: DateSchema, isLate: v.optional(v.boolean()) })

const prepare = (date: string, today: string): PreparedGame => ({
  run: startRun(dailySetup(date)),
  occasion: { type: 'daily', date, isLate: date < today || undefined },
})

/** Gives nothing for a date that is still to come, or that no calendar has. */
export const prepareDaily = ({ today }: NewGameContext, { date = today }: { date?: string }) =>
  isPastOrToday(date, today) ? prepare(date, today) : undefined

export const dailyChallenge = (date: string): string => `daily ${date}`

/** The date whose medals a game plays for. A daily game that was begun in 1.0.0 is no sprint, and has none. */
export const medalDateOf = ({ setup }: Game, { daily }: ModeDetails): string | undefined =>
  setup.sprint ? daily : undefined

/** As `recordInTables`, with the day that the game counts for, if any, and the medal that it has won there. */
export function recordForDay(
  { run }: PreparedGame<unknown>,
  before: Results,
  context: RecordContext,
  day: ModeDetails,
  extra: Partial<Circumstances> = {},
): Recorded {
  const date = run.game.meals > 0 && !run.recording.waits && medalDateOf(run.game, day)
  const recorded = recordInTables(run, before, context, {
    ...extra,
    medal: date ? medalOf(run.game, context.targetsOf(date)) : undefined,
    daily: day.daily,
    isLate: day.isLate,
  })
  if (!day.daily || context.countedSteps > 0 || !isOwnGame(run.recording)) return recorded
  const records = recorded.records!
  const attempts = (Object.hasOwn(records.days, day.daily) ? (records.days[day.daily].attempts ?? 0) : 0) + 1
  const days = mergeDays(records.days, [[day.daily, { best: 0, ate: false, attempts }]])
  return { ...recorded, records: { ...records, days } }
}

/** A day counts for the streak at the moment that a daily food is eaten on it, in a game that was today's when it was opened. */
export function withDailyMeal(
  records: Records,
  { run, details }: { run: Run; details: ModeDetails },
  today: string,
): Records {
  if (!details.daily || details.isLate || records.days[today]?.ate) return records
  const days = mergeDays(records.days, [
    [today, { best: 0, ate: true }],
    [details.daily, { best: run.recording.waits ? 0 : run.game.snakes[0].score, ate: false }],
  ])
  return { ...records, days }
}

/** The best of the attempts in a row runs beside the next. */
function ghostAfter({ run, ghost }: PreparedGame<unknown>): Timeline | undefined {
  const { game, recording } = run
  const { sign, hasResult } = measureOf(game.setup)
  const isWorthy = game.outcome && game.meals > 0 && hasResult(game.outcome.type === 'won')
  if (!isWorthy || !isOwnGame(recording) || recording.waits) return ghost
  const meritOf = ({ setup, playMs, snakes: [{ score }] }: Game) => sign * resultOf({ setup, playMs, score })
  return ghost && meritOf(ghost.ending) >= meritOf(game) ? ghost : new Timeline(run)
}

export const daily: Mode<v.InferOutput<typeof schema>> = {
  ...AS_FREE,
  schema,
  isOwnSetup: false,
  newGameRetries: () => true,
  playKind: () => 'calendar',
  controls: ({ run }) => ({ ...controlsOnBoard(run.game), canChangeSpeed: false }),
  details: ({ occasion: { date, isLate } }) => ({ daily: date, isLate }),
  challenge: ({ date }) => dailyChallenge(date),
  nextLevel: ({ run }) => run.game.setup.level,
  again(attempt, _level, { today }) {
    const { date, isLate } = attempt.occasion
    const isSameBoard = isLate || date === today
    return { ...prepare(isSameBoard ? date : today, today), ghost: isSameBoard ? ghostAfter(attempt) : undefined }
  },
  record: (game, before, context) => recordForDay(game, before, context, daily.details(game)),
}
