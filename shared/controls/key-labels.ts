import { UNBOUND } from '../formats/bindings'
import type { Messages } from '../messages/en'
import type { KeyLayout } from './keys'

/** What is printed on keyboards of every language. */
const ENGRAVINGS: Record<string, string | undefined> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Escape: 'Esc',
  Insert: 'Ins',
  Delete: 'Del',
  PrintScreen: 'PrtSc',
  ScrollLock: 'ScrLk',
  ContextMenu: 'Menu',
  Control: 'Ctrl',
  Meta: 'Win/⌘',
  Equal: '+',
  Minus: '−',
  '=': '+',
  '-': '−',
}

const NUMPAD: Record<string, string | undefined> = {
  Add: '+',
  Subtract: '−',
  Multiply: '×',
  Divide: '/',
  Decimal: '.',
  Comma: ',',
  Equal: '=',
  Enter: '↵',
}

/** What is printed on a key, in the player's own layout. */
export function labelOf(code: string, layout: KeyLayout, t: Messages): string {
  if (code === UNBOUND) return t.keys.none
  if (code === 'Space') return t.keys.space
  if (code === 'Unidentified') return t.keys.unknown
  if (code.startsWith('Numpad')) return `Num ${NUMPAD[code.slice(6)] ?? code.slice(6)}`
  const typed = layout.get(code)
  if (typed) return ENGRAVINGS[typed] ?? (typed.toUpperCase().length === 1 ? typed.toUpperCase() : typed)
  const name = code.replace(/^(Key|Digit)/, '').replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, '$1')
  return ENGRAVINGS[name] ?? name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
}
