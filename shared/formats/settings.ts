import * as v from 'valibot'
import { LANGUAGES } from '../messages'
import { DEFAULT_SETUP } from '../rules/setup'
import { THEME_CHOICES } from '../themes'
import { FOOD_LOOKS, SNAKE_LOOKS } from '../themes/wardrobe'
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
  snakeLook: v.picklist(SNAKE_LOOKS),
  foodLook: v.picklist(FOOD_LOOKS),
  /** With `turns`, two keys steer: to the snake's own left and right. */
  steering: v.picklist(['directions', 'turns']),
  keys: BindingsSchema,
  /** A percentage, or the largest that the screen holds, or one that leaves the desktop some room. */
  windowSize: v.union([v.picklist(['auto', 'largest']), v.pipe(v.number(), v.minValue(50), v.maxValue(1000))]),
})

const { theme, language, volume, muted, showRoute, snakeLook, foodLook, steering, keys, windowSize } =
  PreferencesShape.entries

const CoordinateSchema = v.pipe(v.number(), v.safeInteger())

const SettingsSchema = v.object({
  theme: v.optional(theme, 'system'),
  language: v.optional(language, 'system'),
  volume: v.optional(volume, 60),
  muted: v.optional(muted, false),
  showRoute: v.optional(showRoute, true),
  snakeLook: v.optional(snakeLook, 'meadow'),
  foodLook: v.optional(foodLook, 'apple'),
  steering: v.optional(steering, 'directions'),
  keys: v.optional(keys, DEFAULT_BINDINGS),
  windowSize: v.optional(windowSize, 'auto'),
  /** Where the player last put the window. */
  windowPlace: v.optional(v.object({ x: CoordinateSchema, y: CoordinateSchema })),
  /** The last one chosen. */
  setup: v.optional(SetupSchema, DEFAULT_SETUP),
})

export type Settings = v.InferOutput<typeof SettingsSchema>
export type Preferences = v.InferOutput<typeof PreferencesShape>
export type WindowSize = Settings['windowSize']
export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {})
export const SETTINGS_FORMAT: Format<Settings> = {
  version: 2,
  schema: SettingsSchema,
  upgrades: [unchanged],
  hasDefaults: true,
}
