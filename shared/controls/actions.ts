import type { Command } from '../contract/commands'
import type { Action } from '../formats/bindings'
import type { Direction } from '../rules/board'

/** What each action but steering asks for, from its key, its button or its item in the menu. */
export const ACTION_COMMANDS: Record<Exclude<Action, Direction>, Command> = {
  pause: { type: 'togglePause' },
  faster: { type: 'changeSpeed', by: 1 },
  slower: { type: 'changeSpeed', by: -1 },
  restart: { type: 'playAgain' },
  rewind: { type: 'rewind' },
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
