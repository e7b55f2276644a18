// Where a player's bot runs. `electron/bots/` makes one of QuickJS, on a thread of its own.
import type { GameState } from './game-state'

/** In bytes of UTF-8. */
export const MOST_SOURCE_BYTES = 256 * 1024

/** Why a bot cannot go on. `line` counts from 1, and `detail` is text from the bot or its engine, such as an error's message. */
export interface BotFault {
  type:
    | 'tooLarge'
    | 'syntax'
    /** It imports something other than the starter's `./server.js`, which `detail` names. */
    | 'import'
    | 'noMove'
    | 'thrown'
    /** It has used up one call's budget. */
    | 'endless'
    | 'memory'
    | 'recursion'
    | 'flood'
    /** `detail` is what it answered. */
    | 'answer'
  line?: number
  detail?: string
}

export interface Reply {
  /** What the function returned, as JSON would carry it. */
  answer?: unknown
  /** The line of the function that was called, for an answer that turns out wrong. */
  line?: number
  /** One text for each call of `console.log` and its like. */
  logs: string[]
  fault?: BotFault
}

/** Takes one request at a time. After a fault, only `load` may follow. */
export interface Sandbox {
  /** Runs the module afresh, with nothing left of any earlier one. `seed` decides its `Math.random`. */
  load(source: string, seed: number): Promise<Reply>
  /** A `start` or an `end` that the bot lacks does nothing. */
  call(name: 'start' | 'move' | 'end', state: GameState): Promise<Reply>
  /** Frees all of it. A request that is under way is never answered. */
  stop(): void
}
