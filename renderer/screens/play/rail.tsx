import { ACTION_COMMANDS, type ButtonAction } from '../../../shared/controls/actions'
import { SHORTCUTS, type Shortcut } from '../../../shared/controls/shortcuts'
import { isMatch } from '../../../shared/rules/setup'
import { IconButton, type IconName } from '../../controls/icon'
import { labelsNamed } from '../../input/key-labels'
import { send } from '../../state/bridge'
import { useAppState } from '../../state/store'

interface Extras {
  icon?: IconName
  label?: string
  pressed?: boolean
  disabled?: boolean
}

/** The buttons beside the board. */
export function Rail() {
  const state = useAppState()
  const { t, settings, view } = state
  const keysOf = (name: string) => labelsNamed(name, state)[0]
  const shortcut = (name: Shortcut & IconName, extras?: Extras) => (
    <IconButton
      key={name}
      icon={name}
      label={t.shortcuts[name]}
      keys={keysOf(name)}
      onClick={() => send(SHORTCUTS[name].command)}
      {...extras}
    />
  )
  const action = (name: ButtonAction & IconName, extras?: Extras) => (
    <IconButton
      key={name}
      icon={name}
      label={t.actions[name]}
      keys={keysOf(name)}
      onClick={() => send(ACTION_COMMANDS[name])}
      {...extras}
    />
  )
  const hasRivals = isMatch(view.setup)

  const forReplay = () => [
    <IconButton
      key="close"
      icon="close"
      label={t.replay.close}
      keys="Esc"
      onClick={() => send({ type: 'closeReplay' })}
    />,
    shortcut('records'),
    shortcut('race', { label: t.replay.race, disabled: hasRivals }),
    shortcut('saveReplay'),
  ]
  const forGame = () => [
    shortcut('setup'),
    shortcut('records'),
    view.shelf.length > 0 && !view.autopilot && shortcut('shelf'),
    shortcut('daily'),
    shortcut('race', { disabled: hasRivals }),
    action('rewind', { disabled: !view.allowsHelp || view.steps < 2 }),
    action('autopilot', { disabled: !view.allowsHelp, pressed: view.autopilot !== undefined }),
    view.autopilot && action('fastForward', { pressed: view.autopilot.isFast }),
    view.autopilot && action('route', { pressed: settings.showRoute }),
  ]
  return (
    <nav class="rail">
      {view.replay ? forReplay() : forGame()}
      <span class="spring" />
      {action('mute', { icon: settings.muted ? 'mute' : 'sound', label: t.settings.muted, pressed: settings.muted })}
      {shortcut('settings')}
      {shortcut('keys')}
      {shortcut('help')}
    </nav>
  )
}
