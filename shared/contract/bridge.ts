import type { Records } from '../formats/records'
import type { Settings } from '../formats/settings'
import type { Language } from '../messages'
import type { GameView } from '../play/view'
import type { Direction } from '../rules/board'
import type { Setup } from '../rules/setup'
import type { Command } from './commands'
import type { Notice } from './notices'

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
}

export interface Profile {
  settings: Settings
  /** The one in use, which `settings` may leave to the system. */
  language: Language
  /** Oldest first. */
  notices: Notice[]
}

/** What the main process publishes, by IPC channel. */
export interface Feeds {
  view: GameView
  profile: Profile
  records: Records
}

export const COMMAND_CHANNEL = 'command'
/** A page that has just loaded asks here for the latest of every feed. */
export const HELLO_CHANNEL = 'hello'
