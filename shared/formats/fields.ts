import * as v from 'valibot'
import { MAZE_NAMES } from '../rules/mazes'
import { RULE_SET_NAMES } from '../rules/rule-sets'
import { FOOD_COUNTS, PLAYER_KINDS } from '../rules/setup'
import { LEVELS } from '../rules/speed'
import { TWIST_NAMES } from '../rules/twists'
import { isValidSetup } from '../rules/valid-setup'

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

/** A game's name in the records. It names its replay's file too, so it is kept to harmless characters. */
export const IdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/))
export const DateSchema = v.pipe(v.string(), v.isoDate())

export const LevelSchema = v.picklist(LEVELS)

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
})

export const SetupSchema = v.pipe(
  SetupShape,
  v.check((setup) => isValidSetup(setup)),
)

/** In ms since 1970, up to the last that a Date can hold. */
export const TimeSchema = v.pipe(CountSchema, v.maxValue(8.64e15))

export const CircumstancesSchema = v.object({
  endedAt: TimeSchema,
  daily: v.optional(DateSchema),
  match: v.optional(IdSchema),
  shelved: v.optional(v.boolean()),
})
