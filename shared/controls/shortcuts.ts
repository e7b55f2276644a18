import type { Command } from '../contract/commands'
import type { Press } from './keys'

/**
 * The menu's keys, as Electron accelerators. A panel's shortcut has the panel's name. The page handles a shortcut
 * with `yieldsToText`, so that a text field or a selection can take the key first.
 */
export const SHORTCUTS = {
  newGame: { keys: 'CmdOrCtrl+N', command: { type: 'nextGame' } },
  setup: { keys: 'CmdOrCtrl+Shift+N', command: { type: 'showPanel', panel: 'setup' } },
  journey: { keys: 'CmdOrCtrl+1', command: { type: 'showPanel', panel: 'journey' } },
  puzzles: { keys: 'CmdOrCtrl+2', command: { type: 'showPanel', panel: 'puzzles' } },
  workshop: { keys: 'CmdOrCtrl+3', command: { type: 'showPanel', panel: 'workshop' } },
  calendar: { keys: 'CmdOrCtrl+4', command: { type: 'showPanel', panel: 'calendar' } },
  expedition: { keys: 'CmdOrCtrl+5', command: { type: 'showPanel', panel: 'expedition' } },
  lab: { keys: 'CmdOrCtrl+6', command: { type: 'showPanel', panel: 'lab' } },
  copyCode: { keys: 'CmdOrCtrl+C', command: { type: 'copyCode' }, yieldsToText: true },
  pasteCode: { keys: 'CmdOrCtrl+V', command: { type: 'pasteCode' }, yieldsToText: true },
  together: { keys: 'CmdOrCtrl+J', command: { type: 'showPanel', panel: 'together' } },
  wardrobe: { keys: 'CmdOrCtrl+D', command: { type: 'showPanel', panel: 'wardrobe' } },
  continue: { keys: 'CmdOrCtrl+U', command: { type: 'continueGame' } },
  shelf: { keys: 'CmdOrCtrl+L', command: { type: 'showPanel', panel: 'shelf' } },
  daily: { keys: 'CmdOrCtrl+T', command: { type: 'playDaily' } },
  race: { keys: 'CmdOrCtrl+G', command: { type: 'race' } },
  records: { keys: 'CmdOrCtrl+B', command: { type: 'showPanel', panel: 'records' } },
  trophies: { keys: 'CmdOrCtrl+7', command: { type: 'showPanel', panel: 'trophies' } },
  players: { keys: 'CmdOrCtrl+8', command: { type: 'showPanel', panel: 'players' } },
  nextPlayer: { keys: 'CmdOrCtrl+P', command: { type: 'nextPlayer' } },
  saveBackup: { keys: 'CmdOrCtrl+Shift+S', command: { type: 'saveBackup' } },
  watch: { keys: 'CmdOrCtrl+E', command: { type: 'watch' } },
  openReplay: { keys: 'CmdOrCtrl+O', command: { type: 'openReplay' } },
  saveReplay: { keys: 'CmdOrCtrl+S', command: { type: 'saveReplay' } },
  settings: { keys: 'CmdOrCtrl+,', command: { type: 'showPanel', panel: 'settings' } },
  keys: { keys: 'CmdOrCtrl+K', command: { type: 'showPanel', panel: 'keys' } },
  access: { keys: 'F2', command: { type: 'showPanel', panel: 'access' } },
  help: { keys: 'F1', command: { type: 'showPanel', panel: 'help' } },
} satisfies Record<string, { keys: string; command: Command; yieldsToText?: true }>

export type Shortcut = keyof typeof SHORTCUTS

/** The editor's undo and redo keys. A focused text field keeps them for its own text. */
export const HISTORY_KEYS = { undo: ['CmdOrCtrl+Z'], redo: ['CmdOrCtrl+Y', 'CmdOrCtrl+Shift+Z'] }

/** The keys that run a bot in the Lab. */
export const RUN_KEYS = ['CmdOrCtrl+Enter', 'F5']

export interface Chord extends Press {
  ctrlKey: boolean
  metaKey: boolean
  shiftKey: boolean
  altKey: boolean
}

/** A key goes by the Latin letter that it types. In a layout of another script, and on the row of digits, it goes by its place. */
function nameOf({ key, code }: Press): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase()
  if (code.startsWith('Digit')) return code.slice(5)
  return /^[ -~]+$/.test(key) && key !== 'Process' ? key : code === 'Comma' ? ',' : code.replace(/^Key/, '')
}

/** The chord as an Electron accelerator. Undefined with Alt, or with whichever of Ctrl and Cmd is the system's. */
export function acceleratorOf(chord: Chord, isMac: boolean): string | undefined {
  const [ours, theirs] = isMac ? [chord.metaKey, chord.ctrlKey] : [chord.ctrlKey, chord.metaKey]
  if (chord.altKey || theirs) return undefined
  return `${ours ? 'CmdOrCtrl+' : ''}${chord.shiftKey ? 'Shift+' : ''}${nameOf(chord)}`
}

/** The key that reads out the goal and where things are, on the board and in the editor. */
export const READ_OUT_KEY = 'F3'
