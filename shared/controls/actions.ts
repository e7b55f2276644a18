import type { Command } from '../contract/commands'
import type { Action } from '../formats/bindings'
import type { Direction } from '../rules/board'

/** What each action but steering asks for, from its key, its button or its item in the menu. */
export const ACTION_COMMANDS: Record<Exclude<Action, Direction>, Command> = {
  pause: { type: 'togglePause' },
  faster: { type: 'changeSpeed', by: 1 },
  slower: { type: 'changeSpeed', by: -1 },
  restart: { type: 'playAgain' },
  rewind: { type: 'rewind', isWhole: true },
  autopilot: { type: 'toggleAutopilot' },
  fastForward: { type: 'toggleFastForward' },
  route: { type: 'toggleRoute' },
  mute: { type: 'toggleMute' },
  home: { type: 'goHome' },
  hint: { type: 'hint' },
  quickRestart: { type: 'playAgain' },
  edit: { type: 'toggleEditing' },
}

export type ButtonAction = keyof typeof ACTION_COMMANDS
export const BUTTON_ACTIONS = Object.keys(ACTION_COMMANDS) as ButtonAction[]

/** When each action's key works. Help lists the keys under these headings. */
export const ACTION_MOMENTS = {
  pause: 'always',
  faster: 'always',
  slower: 'always',
  autopilot: 'always',
  fastForward: 'always',
  route: 'always',
  mute: 'always',
  home: 'always',
  // R and Z lie too near WASD to end a run.
  restart: 'stopped',
  rewind: 'stopped',
  hint: 'stage',
  edit: 'stage',
  // Quick restart can end a game in motion, so it works only in sprints and stages.
  quickRestart: 'attempt',
} as const satisfies Record<ButtonAction, string>

/** The keys that cannot be changed, by their meaning. */
export const FIXED_KEYS = { carryOn: 'Enter', back: 'Escape', buttons: 'Tab' } as const

/** Where each key takes a replay. */
export const REPLAY_KEYS = { start: { key: 'Home', to: 0 }, ending: { key: 'End', to: 'ending' } } as const
