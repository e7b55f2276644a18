import * as v from 'valibot'
import { CountSchema, IdSchema, LevelSchema, TimeSchema } from '../formats/fields'
import { unchanged, type Fields, type Format } from '../formats/format'
import { RecordingSchema } from '../formats/replay'
import { ASSISTS, type Recording } from '../play/recording'
import { OccasionSchema } from '.'

const StoredGameSchema = v.object({
  id: IdSchema,
  recording: RecordingSchema,
  occasion: OccasionSchema,
  /** The game that it is a race against. Usually only its name in `ghosts/`, where it is written once. */
  ghost: v.optional(v.union([IdSchema, RecordingSchema])),
  /** The steps that the records know of already, under this id or that of the game that it branched from. */
  countedSteps: CountSchema,
  /** Help made this game out of another, which had eaten so many foods and been played so long by then. */
  branch: v.optional(v.object({ from: IdSchema, meals: CountSchema, playMs: v.optional(CountSchema, 0) })),
  /** In a puzzle: the tries that were started over on the way to this one, oldest first, so that a restart can be undone. */
  restarts: v.optional(v.array(v.object({ id: IdSchema, moves: v.string(), assist: v.optional(v.picklist(ASSISTS)) }))),
  /** See `StopMeter`. */
  stops: v.pipe(v.number(), v.minValue(0)),
  hasStopped: v.optional(v.boolean()),
})

export type StoredGame = v.InferOutput<typeof StoredGameSchema>

/** All that is needed to go on with a game. */
export type SavedGame = Omit<StoredGame, 'ghost'> & { ghost?: Recording }

/** What the shelf shows of a game without playing it through. */
const ShelfLabelSchema = v.object({
  leftAt: TimeSchema,
  slowestLevel: LevelSchema,
  score: CountSchema,
  length: CountSchema,
  playMs: CountSchema,
  /** See `Mode`. */
  hasEarlierProgress: v.optional(v.boolean()),
  /** In a match, the rounds that each player has won. */
  wins: v.optional(v.array(CountSchema)),
  /** In a feast or a team's game, the foods that each player has eaten. */
  meals: v.optional(v.array(CountSchema)),
})

export type ShelfLabel = v.InferOutput<typeof ShelfLabelSchema>

export interface ShelvedGame<Game = SavedGame> {
  game: Game
  label: ShelfLabel
}

const FormerSaveSchema = v.object({
  game: v.looseObject({ recording: v.object({ setup: v.object({ players: v.array(v.string()) }) }) }),
})

/** Format 1 told the occasion by which of `daily`, `ghost` and `wins` a game had. */
function withOccasion(older: Fields): Fields {
  if (!v.is(FormerSaveSchema, older)) return older
  const { id, recording, daily, ghost, wins = [] } = older.game
  const occasion =
    recording.setup.players.length > 1
      ? { type: 'match', id, wins }
      : daily
        ? { type: 'daily', date: daily }
        : { type: ghost ? 'race' : 'free' }
  return { game: { id, recording, ghost, occasion, countedSteps: 0, stops: 0 } }
}

/** `game` is left out when there is nothing to resume. */
export const SAVED_GAME_FORMAT: Format<{ game?: StoredGame }> = {
  schema: v.object({ game: v.optional(StoredGameSchema) }),
  upgrades: [withOccasion, unchanged],
}

const FormerLabelSchema = v.looseObject({ label: v.looseObject({ wins: v.array(v.number()) }) })

/** In format 2 only a match had earlier progress, which its `wins` told. */
const withEarlierProgress = (older: Fields): Fields =>
  v.is(FormerLabelSchema, older)
    ? { ...older, label: { ...older.label, hasEarlierProgress: older.label.wins.some(Boolean) } }
    : older

export const SHELVED_GAME_FORMAT: Format<ShelvedGame<StoredGame>> = {
  schema: v.object({ game: StoredGameSchema, label: ShelfLabelSchema }),
  upgrades: [withOccasion, withEarlierProgress],
}
