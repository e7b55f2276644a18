import { labelOf } from '../../shared/controls/key-labels'
import { ARROWS, keepsItsJob, TYPED_SLOT } from '../../shared/controls/keys'
import { SHORTCUTS, type Shortcut } from '../../shared/controls/shortcuts'
import type { Action } from '../../shared/formats/bindings'
import { OFFSET, OPPOSITE, type Direction } from '../../shared/rules/board'
import type { State } from '../state/store'
import { IS_MAC, onwardCommand } from './key-commands'

const MODIFIER = IS_MAC ? '⌘' : 'Ctrl+'

/** The keys of one steering set: up, left, down, right, or only the two that turn. Set 0 is the arrows. */
export function steeringKeys(set: number, { keys, settings }: State): string[] {
  const directions = (Object.keys(ARROWS) as Direction[]).filter(
    (way) => settings.steering !== 'turns' || OFFSET[way].x,
  )
  return directions.map((direction) => (set === 0 ? ARROWS[direction] : keys[direction][set - 1]))
}

/** The keys that `{name}` stands for in a message: an action's, a shortcut's, or the key of that name. */
export function keysNamed(name: string, state: State): string[] {
  const { keys, view } = state
  if (name === 'dismiss') return ['Escape']
  if (name === 'steer') return steeringKeys(0, state)
  if (name === 'start') {
    const intoNeck = state.settings.steering === 'directions' && ARROWS[OPPOSITE[view.snakes[0].heading]]
    return steeringKeys(0, state).filter((key) => key !== intoNeck)
  }
  if (name === 'speed') return [keys.faster, keys.slower].map((codes) => codes[TYPED_SLOT] || codes[0])
  if (name in SHORTCUTS) return [SHORTCUTS[name as Shortcut].keys]
  return [name in keys ? keys[name as Action][0] : name]
}

export const labelsOf = (codes: string[], { keyLayout, t }: State): string[] =>
  codes.map((code) => (code.includes('+') ? code.replace('CmdOrCtrl+', MODIFIER) : labelOf(code, keyLayout, t)))

/** The gamepad's buttons that do the same as the keys of that name, right now. */
export function padLabelsOf(name: string, { view }: State): string[] | undefined {
  const isOver = view.phase === 'over'
  const labels: Record<string, string[] | false | undefined> = {
    steer: ['✚'],
    start: ['✚'],
    Tab: ['✚'],
    pause: ['Start'],
    speed: ['RB', 'LB'],
    hint: ['RB'],
    slower: ['LB'],
    faster: ['RB'],
    Enter: ['A'],
    Escape: ['B'],
    dismiss: ['B'],
    rewind: view.phase !== 'playing' && ['X'],
    restart: isOver && onwardCommand(view).type === 'playAgain' && ['A'],
    watch: isOver && ['Y'],
  }
  return labels[name] || undefined
}

/** True if one switch has taken the keys of that name. */
export const isTakenBySwitch = (name: string, state: State): boolean =>
  state.settings.oneSwitch && !keysNamed(name, state).every((key) => key.includes('+') || keepsItsJob(key))

/** With one switch, an action goes by the name of its button. */
export function labelsNamed(name: string, state: State): string[] {
  const { usesPad, settings, t } = state
  if (isTakenBySwitch(name, state)) return [name in t.actions ? t.actions[name as Action] : t.access.switch]
  return (usesPad && !settings.oneSwitch && padLabelsOf(name, state)) || labelsOf(keysNamed(name, state), state)
}

/** A message as plain text, with the labels of its keys in place of each `{name}`. */
export const withKeysSpoken = (text: string, state: State): string =>
  text.replace(/\{([\w+]+)\}/g, (_, name: string) => labelsNamed(name, state).join(' '))
