// With one switch, every key, click and gamepad button is that switch. Without, holding one down on Home turns it on.
import { actionOf, isDirection, keepsItsJob, meaningOf } from '../../shared/controls/keys'
import { playerAtKeys, playerAtPad, playerAtPointer } from '../../shared/controls/seats'
import { DIRECTIONS } from '../../shared/rules/board'
import { isVersus } from '../../shared/rules/game'
import { changeSettings, send } from '../state/bridge'
import type { State, Store } from '../state/store'
import { PAD_PRESS, PAD_RELEASE, type PadPress } from './pad-buttons'
import { swallow } from './repeated-presses'
import type { Scanner } from './scanner'

/** A key that steers is also held by a player who only wants the snake to go on, and so must be held for longer. */
const HOLD_MS = { usual: 3000, steering: 8000 }

/** In Together the others keep their keys and gamepads. */
const isOthersSeat = (view: State['view'], seat: number | undefined): boolean =>
  isVersus(view) && !view.panel && seat !== undefined && seat !== playerAtPointer(view.setup)

function isSwitchKey(event: KeyboardEvent, { view, settings }: State): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || keepsItsJob(meaningOf(event))) return false
  const { action, set } = actionOf(event, settings.keys) ?? {}
  return !(action && isDirection(action) && isOthersSeat(view, playerAtKeys(view.setup, set!)))
}

export function listenForSwitch(store: Store): void {
  let scanner: Scanner | undefined
  let loading: Promise<unknown> | undefined
  let holding: number | undefined
  let isSwitchClick = false
  const isOn = () => store.getState().settings.oneSwitch

  function turnOn(): void {
    changeSettings({ oneSwitch: true })
    send({ type: 'showPanel', panel: 'access' })
  }

  function press(event: Event, steers: boolean): void {
    clearTimeout(holding)
    const { view } = store.getState()
    if (isOn()) {
      swallow(event)
      scanner?.press()
    } else if (view.isHome && !view.panel) holding = setTimeout(turnOn, HOLD_MS[steers ? 'steering' : 'usual'])
  }

  function release(): void {
    clearTimeout(holding)
    scanner?.release()
  }

  addEventListener(
    'keydown',
    (event) => {
      const state = store.getState()
      if (!isSwitchKey(event, state)) return
      const action = actionOf(event, state.settings.keys)?.action
      if (!event.repeat) press(event, action !== undefined && isDirection(action))
      else if (isOn()) swallow(event)
    },
    true,
  )
  addEventListener('pointerdown', (event) => ((isSwitchClick = isOn()), press(event, false)), true)
  addEventListener(
    PAD_PRESS,
    (event) => {
      const { button, pad } = (event as CustomEvent<PadPress>).detail
      const steers = DIRECTIONS.some((way) => way === button)
      const { view } = store.getState()
      if (!steers || !isOthersSeat(view, playerAtPad(view.setup, pad))) press(event, steers)
    },
    true,
  )
  for (const type of ['keyup', 'pointerup', 'pointercancel', PAD_RELEASE]) addEventListener(type, release, true)
  addEventListener('blur', release)
  // The rest of a click must not reach whatever lies under the pointer, even if its press has turned the switch on or off.
  addEventListener('pointerup', (event) => isOn() && swallow(event), true)
  for (const type of ['mousedown', 'click', 'auxclick', 'contextmenu'])
    addEventListener(
      type,
      (event) => (event as MouseEvent).detail > 0 && (isSwitchClick || isOn()) && swallow(event),
      true,
    )

  function follow(): void {
    if (isOn()) loading ??= import('./scanner').then(({ Scanner }) => (scanner = new Scanner(store)))
  }
  follow()
  store.subscribe(follow)
}
