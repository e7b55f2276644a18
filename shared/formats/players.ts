import * as v from 'valibot'
import { PLAY_KINDS, type Trophies } from '../players/trophies'
import { CountSchema, IdSchema, NameSchema, TimeSchema } from './fields'
import { unchanged, type Format } from './format'

/** The id of the player whose files lie in the data folder itself. */
export const FIRST_PLAYER = 'first'

const FlagSchema = v.optional(v.boolean())

const IdentitySchema = v.object({
  name: v.optional(NameSchema, ''),
  /** What seats and standings know the player by. Unlike the id, it goes along to another computer. A lone player has none. */
  tag: v.optional(IdSchema),
  /** The tag that the player came with, if another here had it already: this one is then a copy of that player. */
  formerTag: v.optional(IdSchema),
  addedAt: v.optional(TimeSchema, 0),
  isFromBackup: FlagSchema,
  /** The player is in the bin, and can be brought back. */
  isDeleted: FlagSchema,
  /** Only for the first player, whose folder stays when the bin is emptied. */
  isErased: FlagSchema,
})

export type Identity = v.InferOutput<typeof IdentitySchema>
export const NO_IDENTITY: Identity = v.parse(IdentitySchema, {})
export const IDENTITY_FORMAT: Format<Identity> = {
  schema: IdentitySchema,
  upgrades: [unchanged, unchanged],
  hasDefaults: true,
}

export const HOUSEHOLD_FORMAT: Format<{ lastPlayer: string }> = {
  schema: v.object({ lastPlayer: v.optional(IdSchema, FIRST_PLAYER) }),
  upgrades: [unchanged, unchanged],
  hasDefaults: true,
}

export const TROPHIES_FORMAT: Format<Trophies> = {
  schema: v.object({
    badges: v.record(IdSchema, TimeSchema),
    unseen: v.array(IdSchema),
    tallies: v.record(
      v.picklist(PLAY_KINDS),
      v.object({ games: CountSchema, meals: CountSchema, playMs: CountSchema }),
    ),
    headToHead: v.record(IdSchema, v.object({ won: CountSchema, lost: CountSchema, drawn: CountSchema })),
    hasOlderGames: FlagSchema,
  }),
  upgrades: [unchanged, unchanged],
  collections: ['badges', 'unseen', 'tallies', 'headToHead'],
}
