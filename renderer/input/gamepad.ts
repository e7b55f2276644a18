import type { Command } from '../../shared/contract/commands'
import { PANELS, type Panel } from '../../shared/contract/panels'
import { PadOrder, playerAtPad } from '../../shared/controls/seats'
import { send } from '../state/bridge'
import type { State, Store } from '../state/store'
import { backCommand } from './key-commands'
import { heldButtons, type PadButton } from './pad-buttons'
import { workPanel } from './pad-focus'
import { hidePointer } from './pointer'

const POLL_MS = 8

function gameCommand(button: PadButton, pad: number, state: State): Command {
  switch (button) {
    case 'a':
    case 'start':
      return state.view.phase === 'over' ? { type: 'playAgain' } : { type: 'togglePause' }
    case 'b':
      return backCommand(state)
    case 'x':
      return state.view.phase === 'playing' ? { type: 'pause' } : { type: 'rewind' }
    case 'y':
      return state.view.phase === 'over' ? { type: 'watch', ending: true } : { type: 'pause' }
    case 'back':
      return { type: 'showPanel', panel: PANELS[0] }
    case 'lb':
      return { type: 'changeSpeed', by: -1 }
    case 'rb':
      return { type: 'changeSpeed', by: 1 }
    default:
      return { type: 'steer', direction: button, player: playerAtPad(state.view.setup, pad) }
  }
}

function pressInPanel(button: PadButton, panel: Panel): void {
  if (button === 'back' || button === 'start') return send({ type: 'showPanel' })
  if (button === 'x' || button === 'y') return
  if (button !== 'lb' && button !== 'rb') return workPanel(button)
  send({ type: 'showPanel', panel: PANELS.at((PANELS.indexOf(panel) + (button === 'lb' ? -1 : 1)) % PANELS.length) })
}

/** Chromium feeds pads to any page that can be seen, even while they are in use in another program. */
function isMeantForUs({ desktop, hasFocus, view }: State): boolean {
  // The Game Over dialog has the focus, but no use for a pad.
  return desktop.isActive && ((hasFocus && document.hasFocus()) || view.phase === 'over')
}

/** Gamepads fire no event for a press, so they are polled, but only while one is connected. */
export function listenToGamepads(store: Store): void {
  const order = new PadOrder()
  /** By each pad's number. */
  const held = new Map<number, PadButton[]>()
  let timer: number | undefined
  const connectedPads = () => navigator.getGamepads().filter((pad) => pad !== null)

  function press(button: PadButton, pad: number): void {
    const state = store.getState()
    if (!isMeantForUs(state)) return
    hidePointer()
    if (state.view.panel && button !== 'b') pressInPanel(button, state.view.panel)
    else send(gameCommand(button, pad, state))
  }

  function poll(): void {
    const pads = connectedPads()
    for (const pad of pads) {
      const number = order.numberOf(pad, pads)
      const before = held.get(number) ?? []
      const now = heldButtons(pad, before)
      held.set(number, now)
      for (const button of now) if (!before.includes(button)) press(button, number)
    }
  }

  addEventListener('gamepadconnected', () => (timer ??= setInterval(poll, POLL_MS)))
  addEventListener('gamepaddisconnected', () => {
    send({ type: 'pause' })
    if (connectedPads().length > 0) return
    clearInterval(timer)
    timer = undefined
    held.clear()
  })
}
