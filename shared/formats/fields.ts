import * as v from 'valibot'
import { RANKS } from '../rules/expedition/expedition'
import { MAZE_NAMES } from '../rules/mazes'
import { MEDALS } from '../rules/mazes/maze'
import { RULE_SET_NAMES } from '../rules/rule-sets'
import { CONTESTS, FOOD_COUNTS, PLAYER_KINDS, SPRINTS, type Seat } from '../rules/setup'
import { LEVELS } from '../rules/speed'
import { TWIST_NAMES } from '../rules/twists'
import { isValidSetup, isWellFormedSetup } from '../rules/valid-setup'
import { HAT_LOOKS, SNAKE_LOOKS } from '../themes/wardrobe'
import { MOST_NAME_LENGTH } from './limits'

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

/** A game's name in the records. It names its replay's file too, so it is kept to harmless characters. */
export const IdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/))
export const DateSchema = v.pipe(v.string(), v.isoDate())

export const LevelSchema = v.picklist(LEVELS)

export const NameSchema = v.pipe(v.string(), v.maxLength(MOST_NAME_LENGTH))

export const RankSchema = v.picklist(RANKS)

const SeatSchema: v.GenericSchema<unknown, Seat> = v.strictObject({
  keys: v.optional(v.picklist([0, 1, 2, 3])),
  pad: v.optional(CountSchema),
  look: v.optional(v.picklist(SNAKE_LOOKS)),
  hat: v.optional(v.picklist(HAT_LOOKS)),
  isHelped: v.optional(v.boolean()),
  person: v.optional(v.strictObject({ tag: IdSchema, name: NameSchema })),
  bot: v.optional(v.strictObject({ id: IdSchema, name: NameSchema })),
})

/** The shape alone. Whether the values go together is for `isValidSetup`. */
export const SetupShape = v.strictObject({
  rules: v.picklist(RULE_SET_NAMES),
  width: v.number(),
  height: v.number(),
  level: v.number(),
  seed: v.number(),
  foodCount: v.picklist(FOOD_COUNTS),
  maze: v.nullable(v.picklist(MAZE_NAMES)),
  twists: v.array(v.picklist(TWIST_NAMES)),
  players: v.array(v.picklist(PLAYER_KINDS)),
  sprint: v.optional(v.nullable(v.picklist(SPRINTS)), null),
  contest: v.optional(v.picklist(CONTESTS), 'lastAlive'),
  seats: v.optional(v.array(SeatSchema), []),
  expedition: v.optional(RankSchema),
})

/** For the setup of a game that has been played. */
export const StoredSetupSchema = v.pipe(
  SetupShape,
  v.check((setup) => isWellFormedSetup(setup)),
)

/** For a setup that new games are started with. */
export const ValidSetupSchema = v.pipe(
  SetupShape,
  v.check((setup) => isValidSetup(setup)),
)

/** In ms since 1970, up to the last that a Date can hold. */
export const TimeSchema = v.pipe(CountSchema, v.maxValue(8.64e15))

export const CircumstancesSchema = v.object({
  endedAt: TimeSchema,
  daily: v.optional(DateSchema),
  isLate: v.optional(v.boolean()),
  medal: v.optional(v.picklist(MEDALS)),
  isRace: v.optional(v.boolean()),
  wasPaused: v.optional(v.boolean()),
  match: v.optional(IdSchema),
  shelved: v.optional(v.boolean()),
  isPart: v.optional(v.boolean()),
})
