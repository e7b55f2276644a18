import type { Command } from '../../shared/commands'
import type { Direction } from '../../shared/rules/board'
import { send } from '../bridge'
import type { Store } from '../store'

const steer = (direction: Direction): Command => ({ type: 'steer', direction, player: 0 })
const FASTER: Command = { type: 'changeSpeed', by: 1 }
const SLOWER: Command = { type: 'changeSpeed', by: -1 }

const COMMANDS: Record<string, Command | undefined> = {
  ArrowUp: steer('up'),
  ArrowRight: steer('right'),
  ArrowDown: steer('down'),
  ArrowLeft: steer('left'),
  KeyW: steer('up'),
  KeyD: steer('right'),
  KeyS: steer('down'),
  KeyA: steer('left'),
  PageUp: FASTER,
  Equal: FASTER,
  NumpadAdd: FASTER,
  PageDown: SLOWER,
  Minus: SLOWER,
  NumpadSubtract: SLOWER,
  Space: { type: 'togglePause' },
  KeyP: { type: 'togglePause' },
  Escape: { type: 'pause' },
  KeyR: { type: 'newGame' },
}

/** The keys with which a focused button or list is worked. */
const CONTROL_KEYS = /^(Arrow|Page|Space$|Enter$)/

export function listenToKeyboard(store: Store): void {
  // Only a control that was reached with Tab keeps its keys; one that was clicked never takes them from the snake.
  let tabbed = false
  addEventListener('pointerdown', () => (tabbed = false), true)
  // Tapping Alt blurs the page but not the window.
  addEventListener('blur', () => send({ type: 'pause' }))

  addEventListener('keydown', (event) => {
    const { phase } = store.getState().view
    const control = document.activeElement === document.body ? undefined : (document.activeElement as HTMLElement)
    if (event.code === 'Tab') {
      if (phase === 'playing') event.preventDefault()
      else tabbed = true
      return
    }
    if (control && tabbed && phase !== 'playing' && CONTROL_KEYS.test(event.code)) return
    control?.blur()
    if (event.altKey) return

    const isShortcut = event.ctrlKey || event.metaKey
    const command = isShortcut ? (event.code === 'KeyN' ? COMMANDS.KeyR : undefined) : COMMANDS[event.code]
    if (!command) return
    event.preventDefault()
    if (event.repeat) return
    // R lies too near WASD to end a run.
    if (event.code === 'KeyR' && phase !== 'paused' && phase !== 'over') return
    send(command)
  })
}
