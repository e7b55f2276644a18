import * as v from 'valibot'
import { ASSISTS } from '../play/recording'
import { MAZE_NAMES } from '../rules/mazes'
import { CountSchema, DateSchema, IdSchema, LevelSchema, SetupSchema } from './fields'
import type { Format } from './format'

const EntrySchema = v.object({
  id: IdSchema,
  setup: SetupSchema,
  slowestLevel: LevelSchema,
  score: CountSchema,
  length: CountSchema,
  meals: CountSchema,
  playMs: CountSchema,
  won: v.boolean(),
  /** For a match's round that was played to its end: who took it, or null for a draw. */
  winner: v.nullish(CountSchema),
  /** In ms since 1970, up to the last that a Date can hold. */
  endedAt: v.pipe(CountSchema, v.maxValue(8.64e15)),
  assist: v.optional(v.picklist(ASSISTS)),
  daily: v.optional(DateSchema),
})

const RecordsSchema = v.object({
  /** Every game that is in a top ten or among the latest, oldest first. */
  entries: v.array(EntrySchema),
  totals: v.object({ games: CountSchema, meals: CountSchema, playMs: CountSchema, wins: CountSchema }),
  /** The greatest length reached in each maze, which decides its medal. */
  mazeLengths: v.record(v.picklist(MAZE_NAMES), CountSchema),
  /** The last daily game's date, the best score on it, and the number of days in a row up to it. */
  daily: v.optional(v.object({ date: DateSchema, best: CountSchema, streak: CountSchema })),
})

/** A game that has ended. */
export type Entry = v.InferOutput<typeof EntrySchema>
export type Records = v.InferOutput<typeof RecordsSchema>

export const NO_RECORDS: Records = { entries: [], mazeLengths: {}, totals: { games: 0, meals: 0, playMs: 0, wins: 0 } }
export const RECORDS_FORMAT: Format<Records> = { version: 1, schema: RecordsSchema }
