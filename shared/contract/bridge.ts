import type { Settings } from '../formats/settings'
import type { Language } from '../messages'
import type { Trophies } from '../players/trophies'
import type { Records } from '../records/records'
import type { Direction } from '../rules/board'
import type { Setup } from '../rules/setup'
import type { Collection } from '../stages/collection'
import type { Progress } from '../stages/progress'
import type { Command } from './commands'
import type { HouseholdView } from './household-view'
import type { LabView } from './lab-view'
import type { Notice } from './notice'
import { applyPatch, isWhole, type Patch } from './patch'
import type { GameView } from './view'

export type Feed<Value> = (listener: (value: Value) => void) => () => void

/** `window.snake`: the one contract between the page and the main process. */
export interface SnakeBridge {
  /** Steers player 0 if `player` is left out. */
  changeDirection(direction: Direction, player?: number): void
  speedUp(): void
  speedDown(): void
  togglePause(): void
  /** What is left out stays as it was, but the seed is fresh. */
  newGame(setup?: Partial<Setup>): void
  /** Any command; the methods above are shorthands for the commonest. */
  send(command: Command): void
  /** Gives the current view first, then every change. Returns the function that unsubscribes. */
  subscribe: Feed<GameView>
  /** Likewise, for what changes seldom. */
  subscribeToProfile: Feed<Profile>
  subscribeToRecords: Feed<Records>
  subscribeToProgress: Feed<Progress>
  subscribeToCollection: Feed<Collection>
  subscribeToLab: Feed<LabView>
  subscribeToTrophies: Feed<Trophies>
  subscribeToHousehold: Feed<HouseholdView>
  /**
   * All of them as patches, the first of which is whole. The page uses this, since all that crosses the bridge is copied.
   * A Map is cloned in one go, which is several times quicker than the field by field copy of a plain object.
   */
  subscribeToPatches: Feed<Map<string, Patch | undefined>>
}

export interface Profile {
  /** All who are not in the bin. */
  players: { id: string; name: string }[]
  /** The id of whoever is playing. The settings, but for the window and the sound, and all the other feeds are that player's. */
  player: string
  settings: Settings
  /** The one in use, which `settings` may leave to the system. */
  language: Language
  /** Oldest first. */
  notices: Notice[]
  /** The launch is still reading the shelf and My Stages. Commands wait for that, and so do the bridge's feeds. */
  isLoading: boolean
  desktop: {
    /** The game's window, or its dialog, is the one in use. */
    isActive: boolean
    /** The Game Over dialog is about to open, or is open and has the keys. */
    dialog?: 'due' | 'open'
    /** False where the system says that no gamepad is attached. */
    mayHavePad: boolean
    /** The window sizes that its screen holds, in percent. */
    sizes: number[]
  }
}

/** What the main process publishes. */
export interface Feeds {
  view: GameView
  profile: Profile
  records: Records
  progress: Progress
  collection: Collection
  lab: LabView
  trophies: Trophies
  household: HouseholdView
}

const FEED_NAMES = ['view', 'profile', 'records', 'progress', 'collection', 'lab', 'trophies', 'household'] as const

/** Something for each feed. */
export const byFeed = <Value>(valueOf: (name: keyof Feeds) => Value) =>
  Object.fromEntries(FEED_NAMES.map((name) => [name, valueOf(name)])) as Record<keyof Feeds, Value>

export type Patches = Partial<Record<keyof Feeds, Patch>>

/** Undefined until patches come that are whole, for those sent to an earlier page mean nothing to this one. */
export function applyPatches(feeds: Feeds | undefined, patches: Patches): Feeds | undefined {
  if (!feeds && !FEED_NAMES.every((name) => patches[name] && isWhole(patches[name]))) return undefined
  return byFeed((name) => (patches[name] ? applyPatch(feeds?.[name], patches[name]) : feeds?.[name])) as Feeds
}

export const PATCH_CHANNEL = 'patches'
export const COMMAND_CHANNEL = 'command'
/** A page that has just loaded asks here for the whole of every feed. */
export const HELLO_CHANNEL = 'hello'
