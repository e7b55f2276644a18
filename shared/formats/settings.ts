import * as v from 'valibot'
import { LANGUAGES } from '../messages'
import { DEFAULT_SETUP } from '../rules/setup'
import { THEME_CHOICES } from '../themes'
import { BindingsSchema, DEFAULT_BINDINGS } from './bindings'
import { SetupSchema } from './fields'
import { unchanged, type Format } from './format'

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
export const SETTINGS_FORMAT: Format<Settings> = {
  version: 2,
  schema: SettingsSchema,
  upgrades: [unchanged],
  hasDefaults: true,
}
