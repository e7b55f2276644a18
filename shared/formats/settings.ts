import * as v from 'valibot'
import { LANGUAGES } from '../messages'
import { DEFAULT_SETUP } from '../rules/setup'
import { TWIST_NAMES } from '../rules/twists'
import { CUTSCENES } from '../stages/cutscenes'
import { THEME_CHOICES } from '../themes'
import { FOOD_LOOKS, HAT_LOOKS, SNAKE_LOOKS } from '../themes/wardrobe'
import { ACTIONS, DEFAULT_BINDINGS, isBindable, UNBOUND, type Action, type Bindings } from './bindings'
import { ValidSetupSchema } from './fields'
import { unchanged, type Fields, type Format } from './format'

/** Gives actions missing from the file their default keys, except keys that the player has bound to something else. */
function withNewActions(chosen: Partial<Bindings>): Bindings {
  const taken = new Set(Object.values(chosen).flat())
  const keysOf = (action: Action) =>
    chosen[action] ?? DEFAULT_BINDINGS[action].map((code) => (taken.has(code) ? UNBOUND : code))
  return Object.fromEntries(ACTIONS.map((action) => [action, keysOf(action)])) as Bindings
}

const BindingsSchema = v.pipe(
  v.record(
    v.picklist(ACTIONS),
    v.array(
      v.pipe(
        v.string(),
        v.check((code) => code === UNBOUND || isBindable(code)),
      ),
    ),
  ),
  v.transform(withNewActions),
  v.check((bindings) => ACTIONS.every((action) => bindings[action].length === DEFAULT_BINDINGS[action].length)),
  v.check((bindings) =>
    Object.values(bindings)
      .flat()
      .every((code, index, codes) => code === UNBOUND || codes.indexOf(code) === index),
  ),
)

const PercentSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(100))

export const SCAN_PACES = [500, 750, 1000, 1500, 2000, 3000, 5000] as const

/** What a player sets in the panels. */
export const PreferencesShape = v.strictObject({
  theme: v.picklist(THEME_CHOICES),
  language: v.picklist(['system', ...LANGUAGES]),
  /** Of the effects. */
  volume: PercentSchema,
  musicVolume: PercentSchema,
  muted: v.boolean(),
  /** Whether the autopilot's plan is drawn. */
  showRoute: v.boolean(),
  snakeLook: v.picklist(SNAKE_LOOKS),
  hatLook: v.picklist(HAT_LOOKS),
  foodLook: v.picklist(FOOD_LOOKS),
  /** With `turns`, two keys steer: to the snake's own left and right. */
  steering: v.picklist(['directions', 'turns']),
  keys: BindingsSchema,
  /** Where a free game's result is shown: in the native dialog, or on a card on the board. */
  results: v.picklist(['dialog', 'board']),
  /** A beacon toward the next goal, a tick for each step, and a warning of a crash. */
  soundCues: v.boolean(),
  /** A one-player game takes one step for each press. */
  snakeWaits: v.boolean(),
  /** The choices are offered in turn, each for `scanMs`, and any press takes the one on offer. */
  oneSwitch: v.boolean(),
  scanMs: v.picklist(SCAN_PACES),
  largeText: v.boolean(),
  /** A percentage, or the largest that the screen holds, or one that leaves the desktop some room. */
  windowSize: v.union([v.picklist(['auto', 'largest']), v.pipe(v.number(), v.minValue(50), v.maxValue(1000))]),
})

const preferences = PreferencesShape.entries

const CoordinateSchema = v.pipe(v.number(), v.safeInteger())

/** These belong to the computer, whoever plays on it. */
const MACHINE_SETTINGS = {
  volume: v.optional(preferences.volume, 60),
  musicVolume: v.optional(preferences.musicVolume, 50),
  muted: v.optional(preferences.muted, false),
  windowSize: v.optional(preferences.windowSize, 'auto'),
  /** Where the window was last put. */
  windowPlace: v.optional(v.object({ x: CoordinateSchema, y: CoordinateSchema })),
}

/** A new player starts with those of whoever adds them, who may not be able to go on without. */
const ACCESS_SETTINGS = {
  soundCues: v.optional(preferences.soundCues, false),
  snakeWaits: v.optional(preferences.snakeWaits, false),
  oneSwitch: v.optional(preferences.oneSwitch, false),
  scanMs: v.optional(preferences.scanMs, 1500),
  largeText: v.optional(preferences.largeText, false),
}

const PLAYER_SETTINGS = {
  ...ACCESS_SETTINGS,
  theme: v.optional(preferences.theme, 'system'),
  language: v.optional(preferences.language, 'system'),
  showRoute: v.optional(preferences.showRoute, true),
  snakeLook: v.optional(preferences.snakeLook, 'meadow'),
  hatLook: v.optional(preferences.hatLook, 'none'),
  foodLook: v.optional(preferences.foodLook, 'apple'),
  steering: v.optional(preferences.steering, 'directions'),
  keys: v.optional(preferences.keys, DEFAULT_BINDINGS),
  results: v.optional(preferences.results, 'dialog'),
  /** The twists that the waiting board has explained. */
  metTwists: v.optional(v.array(v.picklist(TWIST_NAMES)), []),
  /** The Journey's cutscenes that have been seen, or wait to be. */
  story: v.optional(v.record(v.picklist(CUTSCENES), v.picklist(['waiting', 'seen'])), {}),
  /** The setup that was last chosen. */
  setup: v.optional(ValidSetupSchema, DEFAULT_SETUP),
}

const SettingsSchema = v.object({ ...MACHINE_SETTINGS, ...PLAYER_SETTINGS })

export type Settings = v.InferOutput<typeof SettingsSchema>
export type Preferences = v.InferOutput<typeof PreferencesShape>
export type WindowSize = Settings['windowSize']
export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {})

const FormerKeysSchema = v.looseObject({ keys: v.looseObject({ quickRestart: v.strictTuple([v.literal(UNBOUND)]) }) })

/** In format 2 the quick restart had no key unless it was given one. Left out, it gets its default, if that is free. */
const withQuickRestart = (older: Fields): Fields =>
  v.is(FormerKeysSchema, older)
    ? { ...older, keys: Object.fromEntries(Object.entries(older.keys).filter(([action]) => action !== 'quickRestart')) }
    : older

export const SETTINGS_FORMAT: Format<Settings> = {
  schema: SettingsSchema,
  upgrades: [unchanged, withQuickRestart],
  hasDefaults: true,
}

/** Those of `settings` that belong to the computer, or else those that belong to a player. */
export const settingsOf = (owner: 'machine' | 'player', settings: Partial<Settings>): Partial<Settings> =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => name in MACHINE_SETTINGS === (owner === 'machine')))

export const accessSettingsOf = (settings: Settings): Partial<Settings> => v.parse(v.object(ACCESS_SETTINGS), settings)

// One switch needs time to offer each way, and cannot offer the native dialog's buttons.
export const wantsWaiting = ({ snakeWaits, oneSwitch }: Settings): boolean => snakeWaits || oneSwitch
export const resultsShownIn = ({ results, oneSwitch }: Settings): Settings['results'] => (oneSwitch ? 'board' : results)
