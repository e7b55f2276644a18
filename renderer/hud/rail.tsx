import { isMatch } from '../../shared/rules/setup'
import { SHORTCUTS, type Shortcut } from '../../shared/shortcuts'
import { send } from '../bridge'
import { IconButton, type IconName } from '../controls/icon'
import { labelsNamed } from '../input/key-labels'
import { useAppState } from '../store'

/** The buttons beside the board. */
export function Rail() {
  const state = useAppState()
  const { t, settings, view } = state
  const keysOf = (name: string) => labelsNamed(name, state)[0]
  // Neither a ghost nor a rewind has a meaning among several snakes.
  const isAlone = !isMatch(view.setup)
  const shortcut = (name: Shortcut & IconName, label = t.shortcuts[name]) => (
    <IconButton
      key={name}
      icon={name}
      disabled={name === 'race' && !isAlone}
      label={label}
      keys={keysOf(name)}
      onClick={() => send(SHORTCUTS[name].command)}
    />
  )
  return (
    <nav class="rail">
      {view.replay ? (
        <>
          <IconButton
            key="close"
            icon="close"
            label={t.replay.close}
            keys="Esc"
            onClick={() => send({ type: 'closeReplay' })}
          />
          {shortcut('records')}
          {shortcut('race', t.replay.race)}
          {shortcut('saveReplay')}
        </>
      ) : (
        <>
          {shortcut('setup')}
          {shortcut('records')}
          {shortcut('daily')}
          {shortcut('race')}
          <IconButton
            icon="rewind"
            label={t.actions.rewind}
            keys={keysOf('rewind')}
            disabled={view.steps < 2 || !isAlone}
            onClick={() => send({ type: 'rewind' })}
          />
        </>
      )}
      <span class="spring" />
      <IconButton
        icon={settings.muted ? 'muted' : 'sound'}
        label={t.settings.muted}
        keys={keysOf('mute')}
        pressed={settings.muted}
        onClick={() => send({ type: 'toggleMute' })}
      />
      {shortcut('settings')}
      {shortcut('keys')}
      {shortcut('help')}
    </nav>
  )
}
