import type { Command } from '../contract/commands'

/** The menu's keys, as Electron accelerators. Each panel has the shortcut of its own name. */
export const SHORTCUTS = {
  newGame: { keys: 'CmdOrCtrl+N', command: { type: 'newGame' } },
  setup: { keys: 'CmdOrCtrl+Shift+N', command: { type: 'showPanel', panel: 'setup' } },
  journey: { keys: 'CmdOrCtrl+1', command: { type: 'showPanel', panel: 'journey' } },
  puzzles: { keys: 'CmdOrCtrl+2', command: { type: 'showPanel', panel: 'puzzles' } },
  together: { keys: 'CmdOrCtrl+J', command: { type: 'showPanel', panel: 'together' } },
  wardrobe: { keys: 'CmdOrCtrl+D', command: { type: 'showPanel', panel: 'wardrobe' } },
  continue: { keys: 'CmdOrCtrl+U', command: { type: 'continueGame' } },
  shelf: { keys: 'CmdOrCtrl+L', command: { type: 'showPanel', panel: 'shelf' } },
  daily: { keys: 'CmdOrCtrl+T', command: { type: 'playDaily' } },
  race: { keys: 'CmdOrCtrl+G', command: { type: 'race' } },
  records: { keys: 'CmdOrCtrl+B', command: { type: 'showPanel', panel: 'records' } },
  watch: { keys: 'CmdOrCtrl+E', command: { type: 'watch' } },
  openReplay: { keys: 'CmdOrCtrl+O', command: { type: 'openReplay' } },
  saveReplay: { keys: 'CmdOrCtrl+S', command: { type: 'saveReplay' } },
  settings: { keys: 'CmdOrCtrl+,', command: { type: 'showPanel', panel: 'settings' } },
  keys: { keys: 'CmdOrCtrl+K', command: { type: 'showPanel', panel: 'keys' } },
  help: { keys: 'F1', command: { type: 'showPanel', panel: 'help' } },
} satisfies Record<string, { keys: string; command: Command }>

export type Shortcut = keyof typeof SHORTCUTS
