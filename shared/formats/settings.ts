import * as v from 'valibot'
import { ACTIONS, DEFAULT_BINDINGS, isBindable, type Bindings } from '../controls/keys'
import { LANGUAGES } from '../messages'
import { DEFAULT_SETUP } from '../rules/setup'
import { THEME_CHOICES } from '../themes'
import { SetupSchema } from './fields'
import type { Format } from './format'

const BindingsSchema = v.pipe(
  v.record(v.picklist(ACTIONS), v.array(v.pipe(v.string(), v.check(isBindable)))),
  v.transform((bindings): Bindings => ({ ...DEFAULT_BINDINGS, ...bindings })),
  v.check((bindings) => ACTIONS.every((action) => bindings[action].length === DEFAULT_BINDINGS[action].length)),
  v.check((bindings) =>
    Object.values(bindings)
      .flat()
      .every((code, index, codes) => codes.indexOf(code) === index),
  ),
)

/** What a player sets in the panels. */
export const PreferencesShape = v.strictObject({
  theme: v.picklist(THEME_CHOICES),
  language: v.picklist(['system', ...LANGUAGES]),
  /** Percent. */
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  muted: v.boolean(),
  /** Whether the autopilot's plan is drawn. */
  showRoute: v.boolean(),
  keys: BindingsSchema,
})

const { theme, language, volume, muted, showRoute, keys } = PreferencesShape.entries

const SettingsSchema = v.object({
  theme: v.optional(theme, 'system'),
  language: v.optional(language, 'system'),
  volume: v.optional(volume, 60),
  muted: v.optional(muted, false),
  showRoute: v.optional(showRoute, true),
  keys: v.optional(keys, DEFAULT_BINDINGS),
  /** The last one chosen. */
  setup: v.optional(SetupSchema, DEFAULT_SETUP),
})

export type Settings = v.InferOutput<typeof SettingsSchema>
export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {})
export const SETTINGS_FORMAT: Format<Settings> = { version: 1, schema: SettingsSchema, hasDefaults: true }
