import { SHORTCUTS, type Shortcut } from '../../shared/shortcuts'
import { send } from '../bridge'
import { IconButton, type IconName } from '../controls/icon'
import { labelsNamed } from '../input/key-labels'
import { useAppState } from '../store'

/** The buttons beside the board. */
export function Rail() {
  const state = useAppState()
  const { t, settings } = state
  const shortcut = (name: Shortcut & IconName) => (
    <IconButton
      icon={name}
      label={t.shortcuts[name]}
      keys={labelsNamed(name, state)[0]}
      onClick={() => send(SHORTCUTS[name].command)}
    />
  )
  return (
    <nav class="rail">
      <span class="spring" />
      <IconButton
        icon={settings.muted ? 'muted' : 'sound'}
        label={t.settings.muted}
        keys={labelsNamed('mute', state)[0]}
        pressed={settings.muted}
        onClick={() => send({ type: 'toggleMute' })}
      />
      {shortcut('settings')}
      {shortcut('keys')}
      {shortcut('help')}
    </nav>
  )
}
