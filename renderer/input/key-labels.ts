import { ARROWS } from '../../shared/controls/keys'
import { SHORTCUTS, type Shortcut } from '../../shared/controls/shortcuts'
import { UNBOUND, type Action } from '../../shared/formats/bindings'
import { OPPOSITE } from '../../shared/rules/board'
import type { State } from '../state/store'

const ENGRAVINGS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Escape: 'Esc',
  '=': '+',
  '-': '−',
}

const MODIFIER = navigator.userAgent.includes('Macintosh') ? '⌘' : 'Ctrl+'

/** What is printed on a key, in the player's own layout. */
export function labelOf(code: string, { keyLayout, t }: State): string {
  if (code === UNBOUND) return '–'
  if (code === 'Space') return t.keys.space
  const typed = keyLayout.get(code)
  return ENGRAVINGS[typed ?? code] ?? typed?.toUpperCase() ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ')
}

/** The keys of one steering set: up, left, down, right. Set 0 is the arrows. */
export function steeringLabels(set: number, state: State): string[] {
  return Object.entries(ARROWS).map(([action, arrow]) =>
    labelOf(set === 0 ? arrow : state.settings.keys[action as Action][set - 1], state),
  )
}

/** The keys that `{name}` stands for in a message. */
export function labelsNamed(name: string, state: State): string[] {
  if (name === 'steer') return steeringLabels(0, state)
  if (name === 'start') {
    const intoNeck = ARROWS[OPPOSITE[state.view.snakes[0].heading]]
    return Object.values(ARROWS)
      .filter((arrow) => arrow !== intoNeck)
      .map((arrow) => labelOf(arrow, state))
  }
  if (name === 'speed') return ['+', '−']
  if (name in SHORTCUTS) return [SHORTCUTS[name as Shortcut].keys.replace('CmdOrCtrl+', MODIFIER)]
  return [labelOf(name in state.settings.keys ? state.settings.keys[name as Action][0] : name, state)]
}
