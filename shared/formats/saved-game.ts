import * as v from 'valibot'
import { CountSchema, DateSchema, IdSchema } from './fields'
import type { Format } from './format'
import { RecordingSchema } from './replay'

const SavedGameSchema = v.object({
  id: IdSchema,
  recording: RecordingSchema,
  daily: v.optional(DateSchema),
  /** In a match, the rounds that each player won before this one. */
  wins: v.optional(v.array(CountSchema)),
  ghost: v.optional(RecordingSchema),
})

export type SavedGame = v.InferOutput<typeof SavedGameSchema>

/** `game` is left out when there is nothing to resume. */
export const SAVED_GAME_FORMAT: Format<{ game?: SavedGame }> = {
  version: 1,
  schema: v.object({ game: v.optional(SavedGameSchema) }),
}
