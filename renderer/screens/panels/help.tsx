import type { ButtonAction } from '../../../shared/controls/actions'
import type { Shortcut } from '../../../shared/controls/shortcuts'
import { RULE_SET_NAMES } from '../../../shared/rules/rule-sets'
import { hasIcon, Icon } from '../../controls/icon'
import { KeyCaps } from '../../controls/with-keys'
import { labelsNamed, labelsOf, steeringKeys } from '../../input/key-labels'
import { useAppState } from '../../state/store'

const PAD_ENGRAVINGS = {
  dpad: ['✚'],
  start: ['Start'],
  a: ['A'],
  b: ['B'],
  x: ['X'],
  y: ['Y'],
  back: ['Back'],
  shoulders: ['LB', 'RB'],
}

export function HelpPanel() {
  const { t } = useAppState()
  return (
    <>
      <p>{t.help.goal}</p>
      <h3>{t.shortcuts.keys}</h3>
      <KeyList />
      <h3>{t.help.scoring}</h3>
      {RULE_SET_NAMES.map((rules) => (
        <p>
          <b>{t.rules[rules]}</b> · {t.help[rules]}
        </p>
      ))}
      <h3>{t.help.gamepad}</h3>
      <ul class="pad-list">
        {Object.entries(PAD_ENGRAVINGS).map(([button, labels]) => (
          <li>
            <KeyCaps labels={labels} /> {t.help.padJobs[button as keyof typeof PAD_ENGRAVINGS]}
          </li>
        ))}
      </ul>
    </>
  )
}

/** Each key, with the icon of the button beside the board that does the same. */
function KeyList() {
  const state = useAppState()
  const { t, keys } = state
  const row = (name: string, label: string, labels: string[]) => (
    <div>
      <dt>
        {hasIcon(name) && <Icon name={name} />}
        {label}
      </dt>
      <dd>
        <KeyCaps labels={labels} />
      </dd>
    </div>
  )
  const action = (name: ButtonAction) => row(name, t.actions[name], labelsOf(keys[name], state))
  const shortcut = (name: Shortcut) => row(name, t.shortcuts[name], labelsNamed(name, state))
  return (
    <dl class="key-list">
      {[0, 1].map((set) => row('steer', t.help.steer, labelsOf(steeringKeys(set, state), state)))}
      {(['pause', 'faster', 'slower', 'restart', 'rewind', 'autopilot', 'fastForward', 'route'] as const).map(action)}
      {(
        [
          'newGame',
          'setup',
          'continue',
          'shelf',
          'records',
          'daily',
          'race',
          'watch',
          'saveReplay',
          'settings',
          'keys',
        ] as const
      ).map(shortcut)}
      {action('mute')}
    </dl>
  )
}
