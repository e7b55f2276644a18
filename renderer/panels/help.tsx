import { BUTTON_ACTIONS } from '../../shared/actions'
import { RULES } from '../../shared/rules/modes'
import type { Shortcut } from '../../shared/shortcuts'
import { KeyCaps } from '../hud/with-keys'
import { labelOf, labelsNamed, steeringLabels } from '../input/key-labels'
import { useAppState } from '../store'

const SHORTCUTS: Shortcut[] = ['newGame', 'setup', 'daily', 'race', 'records', 'watch', 'settings']

export function HelpPanel() {
  const state = useAppState()
  const { t, settings } = state
  const keys: [string, string[]][] = [
    [t.help.steer, steeringLabels(0, state)],
    [t.help.steer, steeringLabels(1, state)],
    ...BUTTON_ACTIONS.map((action): [string, string[]] => [
      t.actions[action],
      settings.keys[action].map((code) => labelOf(code, state)),
    ]),
    ...SHORTCUTS.map((name): [string, string[]] => [t.shortcuts[name], labelsNamed(name, state)]),
  ]
  return (
    <>
      <p>{t.help.goal}</p>
      <h3>{t.shortcuts.keys}</h3>
      <dl class="key-list">
        {keys.map(([name, labels]) => (
          <div>
            <dt>{name}</dt>
            <dd>
              <KeyCaps labels={labels} />
            </dd>
          </div>
        ))}
      </dl>
      <h3>{t.help.scoring}</h3>
      {RULES.map((rules) => (
        <p>
          <b>{t.rules[rules]}</b> · {t.help[rules]}
        </p>
      ))}
      <h3>{t.help.gamepad}</h3>
      <p>{t.help.gamepadKeys}</p>
    </>
  )
}
