import * as v from 'valibot'
import { dateOfDay, dayNumber } from '../play/daily'
import { ASSISTS } from '../play/recording'
import { mergeDays } from '../records/days'
import type { Day, Records } from '../records/records'
import { PERK_NAMES } from '../rules/expedition/perks'
import { MAZE_NAMES } from '../rules/mazes'
import { MEDALS } from '../rules/mazes/maze'
import { CircumstancesSchema, CountSchema, DateSchema, IdSchema, LevelSchema, StoredSetupSchema } from './fields'
import { unchanged, type Fields, type Format } from './format'

const EntrySchema = v.object({
  id: IdSchema,
  setup: StoredSetupSchema,
  slowestLevel: LevelSchema,
  score: CountSchema,
  length: CountSchema,
  greatestLength: v.optional(CountSchema),
  meals: CountSchema,
  playMs: CountSchema,
  won: v.boolean(),
  splits: v.optional(v.array(CountSchema)),
  winner: v.nullish(CountSchema),
  assist: v.optional(v.picklist(ASSISTS)),
  waits: v.optional(v.literal(true)),
  expedition: v.optional(v.object({ room: CountSchema, perks: v.array(v.picklist(PERK_NAMES)) })),
  ...CircumstancesSchema.entries,
})

const RecordsSchema = v.object({
  entries: v.array(EntrySchema),
  totals: v.object({ games: CountSchema, meals: CountSchema, playMs: CountSchema, wins: CountSchema }),
  mazeLengths: v.record(v.picklist(MAZE_NAMES), CountSchema),
  days: v.record(
    DateSchema,
    v.object({
      best: CountSchema,
      ate: v.boolean(),
      bestMs: v.optional(CountSchema),
      medal: v.optional(v.picklist(MEDALS)),
      attempts: v.optional(CountSchema),
      isPuzzleOpened: v.optional(v.boolean()),
    }),
  ),
  sprints: v.optional(v.record(v.string(), v.object({ attempts: CountSchema, segments: v.array(v.number()) })), {}),
  ranksWon: v.optional(CountSchema, 0),
  clears: CountSchema,
  canRestore: v.boolean(),
})

const LONGEST_STREAK = 36_500

/** What format 1 knew of daily games: those among the entries, and the last one's date, best and streak. */
const FormerDailySchema = v.object({
  entries: v.array(
    v.object({ daily: v.optional(DateSchema), score: CountSchema, meals: CountSchema, assist: v.optional(v.string()) }),
  ),
  daily: v.optional(v.object({ date: DateSchema, best: CountSchema, streak: CountSchema })),
})

function withDays(older: Fields): Fields {
  if (!v.is(FormerDailySchema, older)) return older
  const days = older.entries.flatMap(({ daily, score, meals, assist }): [string, Day][] =>
    daily && meals > 0 && !assist ? [[daily, { best: score, ate: true }]] : [],
  )
  const { date, best, streak } = older.daily ?? { date: '', best: 0, streak: 0 }
  for (let back = 0; back < Math.min(streak, LONGEST_STREAK); back++) {
    days.push([dateOfDay(dayNumber(date) - back), { best: back === 0 ? best : 0, ate: true }])
  }
  return { ...older, days: mergeDays({}, days), clears: 0, canRestore: false }
}

export const RECORDS_FORMAT: Format<Records> = {
  schema: RecordsSchema,
  upgrades: [withDays, unchanged],
  collections: ['entries', 'mazeLengths', 'days', 'sprints'],
}
