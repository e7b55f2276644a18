import type { Command } from '../../shared/contract/commands'
import { PANELS } from '../../shared/contract/panels'
import { isChoosing, isSteering } from '../../shared/contract/view'
import { ACTION_COMMANDS } from '../../shared/controls/actions'
import { PadOrder, playerAtPad } from '../../shared/controls/seats'
import { DIRECTIONS } from '../../shared/rules/board'
import { isVersus } from '../../shared/rules/game'
import { send } from '../state/bridge'
import type { State, Store } from '../state/store'
import { grabFocus, releaseFocus } from './control-focus'
import { backCommand, cardCommand, onwardCommand, steeringCommand } from './key-commands'
import { isOfferFocused, moveInOffer } from './offer-keys'
import { heldButtons, PAD_PRESS, PAD_RELEASE, type PadButton, type PadPress } from './pad-buttons'
import { hidePointer } from './pointer'
import { nudge } from './spatial-focus'

const POLL_MS = 8

/** `buttons` hands the pad to the buttons on the page. */
function gameCommand(button: PadButton, pad: number, state: State): Command | 'buttons' {
  const { view, desktop } = state
  const isOver = view.phase === 'over'
  switch (button) {
    case 'a':
    case 'start':
      if (view.isHome && view.phase === 'ready' && view.setup.players.includes('human')) return 'buttons'
      if (view.movesByPress && !isOver && !view.isHome) return 'buttons'
      return isOver ? onwardCommand(view) : { type: 'togglePause' }
    case 'b': {
      const isFrontmost =
        !view.replay && view.phase !== 'playing' && !desktop.dialog && !cardCommand(state) && !view.trial
      return isFrontmost ? { type: 'goHome' } : backCommand(state)
    }
    case 'x':
      return view.phase === 'playing' ? { type: 'pause' } : ACTION_COMMANDS.rewind
    case 'y':
      if (isSteering(view)) return { type: 'pause' }
      return isOver && !view.replay ? { type: 'watch', ending: true } : 'buttons'
    case 'back':
      return { type: 'showPanel', panel: PANELS[0] }
    case 'lb':
      return { type: 'changeSpeed', by: -1 }
    case 'rb':
      return view.allowsHint ? { type: 'hint' } : { type: 'changeSpeed', by: 1 }
    default:
      if (isOver && !view.replay && !isVersus(view) && !desktop.dialog) return 'buttons'
      return steeringCommand(button, playerAtPad(view.setup, pad), state)
  }
}

/** In a panel, or once the pad has been handed to the page's buttons. */
function workControls(button: PadButton, state: State): void {
  const { panel } = state.view
  switch (button) {
    case 'a':
      return (document.activeElement as HTMLElement).click()
    case 'b':
      return panel || cardCommand(state) ? send(backCommand(state)) : releaseFocus()
    case 'start': {
      const start = document.querySelector<HTMLElement>('dialog[open] .start')
      if (start) return start.click()
      return panel ? send({ type: 'showPanel' }) : releaseFocus()
    }
    case 'back':
    case 'y':
      return panel ? send({ type: 'showPanel' }) : releaseFocus()
    case 'lb':
    case 'rb':
      return (
        panel &&
        send({
          type: 'showPanel',
          panel: PANELS.at((PANELS.indexOf(panel) + (button === 'lb' ? -1 : 1)) % PANELS.length),
        })
      )
    case 'x':
      return
    default:
      return nudge(button)
  }
}

/** Returns whether the button was one for the offer. */
function worksOffer(button: PadButton, { focusedControl }: State): boolean {
  const direction = DIRECTIONS.find((way) => way === button)
  if (focusedControl || !(direction || button === 'a')) return false
  if (!direction && isOfferFocused()) (document.activeElement as HTMLElement).click()
  else moveInOffer(direction)
  return true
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
    if (!state.usesPad) store.setState({ usesPad: true })
    if (!dispatchEvent(new CustomEvent<PadPress>(PAD_PRESS, { detail: { button, pad }, cancelable: true }))) return
    if (isChoosing(state.view) && worksOffer(button, state)) return
    if (state.view.panel || state.focusedControl) return workControls(button, state)
    const command = gameCommand(button, pad, state)
    if (command === 'buttons') grabFocus()
    else send(command)
  }

  function poll(): void {
    const pads = connectedPads()
    for (const pad of pads) {
      const number = order.numberOf(pad, pads)
      const before = held.get(number) ?? []
      const now = heldButtons(pad, before)
      held.set(number, now)
      if (before.some((button) => !now.includes(button))) dispatchEvent(new Event(PAD_RELEASE))
      for (const button of now) if (!before.includes(button)) press(button, number)
    }
  }

  function followPads(): void {
    if (connectedPads().length > 0) return void (timer ??= setInterval(poll, POLL_MS))
    clearInterval(timer)
    timer = undefined
    held.clear()
  }

  let watch: AbortController | undefined
  function startWatching(): void {
    const { signal } = (watch = new AbortController())
    addEventListener('gamepadconnected', followPads, { signal })
    addEventListener('gamepaddisconnected', followPads, { signal })
    addEventListener('gamepaddisconnected', () => send({ type: 'pause' }), { signal })
    followPads()
  }

  // While anything listens for pads, Chromium looks for one 250 times a second. A game in motion is spared that if there is none.
  startWatching()
  store.subscribe(({ view, desktop }) => {
    if (isSteering(view) && !desktop.mayHavePad && timer === undefined) {
      watch?.abort()
      watch = undefined
    } else if (!watch) {
      startWatching()
    }
  })
}
