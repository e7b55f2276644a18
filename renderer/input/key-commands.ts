import type { Command } from '../../shared/contract/commands'
import type { GameView } from '../../shared/contract/view'
import {
  ACTION_COMMANDS,
  ACTION_MOMENTS,
  FIXED_KEYS,
  REPLAY_KEYS,
  type ButtonAction,
} from '../../shared/controls/actions'
import { actionOf, isDirection, meaningOf } from '../../shared/controls/keys'
import { playerAtKeys } from '../../shared/controls/seats'
import { acceleratorOf, HISTORY_KEYS, SHORTCUTS } from '../../shared/controls/shortcuts'
import { HOME_PANELS, tileKeyOf } from '../../shared/controls/tiles'
import { OFFSET, type Direction } from '../../shared/rules/board'
import { isVersus } from '../../shared/rules/game'
import { noticesOnShow } from '../state/notices-on-show'
import type { State } from '../state/store'

export const IS_MAC = navigator.userAgent.includes('Macintosh')

/** Which of the editor's undo and redo a key stands for, outside a text field. */
export function historyActionOf(event: KeyboardEvent): keyof typeof HISTORY_KEYS | undefined {
  const keys = isTyping() ? undefined : acceleratorOf(event, IS_MAC)
  return (['undo', 'redo'] as const).find((action) => HISTORY_KEYS[action].includes(keys!))
}

export function shortcutCommand(event: KeyboardEvent): Command | undefined {
  const keys = acceleratorOf(event, IS_MAC)
  const shortcut = Object.values(SHORTCUTS).find((shortcut) => shortcut.keys === keys)
  const isForText = shortcut && 'yieldsToText' in shortcut && (isTyping() || getSelection()?.isCollapsed === false)
  return isForText ? undefined : shortcut?.command
}

/** The Lab's editor has the focus. */
export const isCoding = (): boolean => document.activeElement?.matches('.code-editor') ?? false

export const isTyping = (): boolean => isCoding() || (document.activeElement?.matches('input[type="text"]') ?? false)

/** Puts away the card that lies over everything else, panels too, if there is one. */
export function cardCommand(state: State): Command | undefined {
  if (state.view.loading !== undefined) return { type: 'cancelLoading' }
  return noticesOnShow(state).length > 0 ? { type: 'dismissNotices' } : undefined
}

/** Esc, or a gamepad's B: puts away whatever is frontmost. */
export function backCommand(state: State): Command {
  const { view } = state
  const card = cardCommand(state)
  if (card) return card
  if (view.panel) return leavePanelCommand(state)
  if (view.replay) return { type: 'closeReplay' }
  const isStill = view.phase !== 'playing' && !view.resuming
  if (view.trial && isStill && !view.isHome) return leaveStageCommand(view)
  return view.phase === 'over' ? { type: 'closeDialog' } : { type: 'pause' }
}

/** The way back from a panel. From a stage's own list that is Home, since the stage would only lead to the list again. */
export function leavePanelCommand({ view: { panel, editing, trial, replay }, lab }: State): Command {
  if (panel === 'lab' && lab.openId) return { type: 'openBot' }
  if (panel === 'workshop' && editing) return { type: 'editStage' }
  return { type: trial && trial.list === panel && !replay ? 'goHome' : 'showPanel' }
}

/** Back to the editor or the list that the stage was opened from. */
const leaveStageCommand = ({ trial, editing }: GameView): Command =>
  editing && editing.id === trial?.id ? { type: 'toggleEditing' } : { type: 'showPanel', panel: trial?.list }

/** By the player's way of steering. With two keys, up and down only set a waiting snake going. */
export function steeringCommand(direction: Direction, player: number, { view, settings }: State): Command {
  if (settings.steering === 'directions' || view.replay) return { type: 'steer', direction, player, isWhole: true }
  return { type: 'turn', by: OFFSET[direction].x as -1 | 0 | 1, player, isWhole: true }
}

/** True if the key of that action or shortcut would do its job now. */
export function worksNow(
  name: string,
  { phase, autopilot, assist, canUndoRestart, allowsRestartInPlay }: GameView,
): boolean {
  if (name === 'restart' && assist === 'hint') return true
  if (name === 'rewind' && canUndoRestart) return true
  // With a promise there is always a route, but for the moment between two.
  if (name === 'route') return autopilot !== undefined && (autopilot.promisesWin || autopilot.route.length > 0)
  const moment = ACTION_MOMENTS[name as ButtonAction]
  if (moment === 'attempt') return Boolean(allowsRestartInPlay)
  return moment !== 'stopped' || phase === 'paused' || phase === 'over'
}

/** Enter does whatever is plainly next, unless a button has the focus. */
function carryOnCommand({ view, desktop }: State): Command | undefined {
  if (view.replay || desktop.dialog || document.activeElement instanceof HTMLButtonElement) return undefined
  if (view.phase === 'ready' && !isVersus(view)) return { type: 'turn', by: 0, player: 0 }
  return view.phase === 'paused' ? { type: 'togglePause' } : view.phase === 'over' ? onwardCommand(view) : undefined
}

/** Once a game is over. */
export const onwardCommand = ({ trial, outcome }: GameView): Command => ({
  type: trial && outcome?.type === 'won' && trial.list !== 'workshop' ? 'nextStage' : 'playAgain',
})

/** What a key without modifiers asks of the game, if anything. */
export function keyCommand(event: KeyboardEvent, state: State): Command | undefined {
  const { view, settings } = state
  const meaning = meaningOf(event)
  if (meaning === FIXED_KEYS.back) return backCommand(state)
  const seek = view.replay && Object.values(REPLAY_KEYS).find(({ key }) => key === meaning)
  if (seek) return { type: 'seek', to: seek.to }
  const tile =
    view.isHome && event.key !== '+' && HOME_PANELS.find((tile) => tileKeyOf(tile, state.keys) === event.code)
  if (tile) return SHORTCUTS[tile].command
  const bound = actionOf(event, settings.keys)
  if (!bound) return meaning === FIXED_KEYS.carryOn ? carryOnCommand(state) : undefined
  const { action, set } = bound
  if (!isDirection(action)) return worksNow(action, view) ? ACTION_COMMANDS[action] : undefined
  const player = playerAtKeys(view.setup, set)
  return player === undefined ? undefined : steeringCommand(action, player, state)
}

/** What a key that gave `command` asks for each time that it repeats. Most keys act once. */
export function heldCommand(command: Command, { view }: State): Command | undefined {
  if (command.type === 'rewind') return { ...command, isHeld: true }
  if (view.replay) return command.type === 'steer' ? command : undefined
  if (!view.movesByPress) return undefined
  if (command.type === 'steer') return { type: 'walkOn', direction: command.direction }
  return command.type === 'turn' && command.by === 0 ? { type: 'walkOn', direction: view.snakes[0].facing } : undefined
}
