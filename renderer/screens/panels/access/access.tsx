import { useState } from 'preact/hooks'
import { SCAN_PACES, wantsWaiting } from '../../../../shared/formats/settings'
import { ACCESS_MESSAGES } from '../../../../shared/messages/access'
import { withKeysSpoken } from '../../../input/key-labels'
import { changeSettings } from '../../../state/bridge'
import { useApp } from '../../../state/use-app'
import { Button, Choice, ChoiceGroup } from '../../../widgets/buttons'
import { Icon, type IconName } from '../../../widgets/icon'
import { WithKeys } from '../../../widgets/with-keys'
import { SoundPractice } from './sound-practice'

type Switch = 'soundCues' | 'snakeWaits' | 'oneSwitch' | 'largeText'

export function AccessPanel() {
  const state = useApp((state) => state)
  const { settings, language } = state
  const words = ACCESS_MESSAGES[language].panel
  const [isPractising, setPractising] = useState(false)
  // With one switch the scan begins at the pace, where a press too many does no harm.
  const toggle = (name: Switch, icon: IconName, isOn = settings[name]) => (
    <Choice
      class="with-line"
      isChosen={isOn}
      description={name === 'soundCues' ? withKeysSpoken(words.reader, state) : undefined}
      autofocus={name === 'soundCues' && !settings.oneSwitch}
      onChoose={() => changeSettings({ [name]: !settings[name] })}
    >
      <Icon name={icon} />
      <b>{words[name].name}</b>
      <small>{words[name].line}</small>
    </Choice>
  )
  if (isPractising) return <SoundPractice onEnd={() => setPractising(false)} />
  return (
    <div class="scrolls access-choices">
      <ChoiceGroup name={words.sight} class="by-ear">
        {toggle('soundCues', 'sound')}
        <Button icon="hint" label={words.practise} onClick={() => setPractising(true)} />
      </ChoiceGroup>
      <p class="hint">
        <WithKeys text={words.reader} />
      </p>
      <ChoiceGroup name={words.hands}>
        {toggle('snakeWaits', 'ending', wantsWaiting(settings))}
        {toggle('oneSwitch', 'switch')}
      </ChoiceGroup>
      <ChoiceGroup name={words.pace} class="words">
        {SCAN_PACES.map((scanMs) => (
          <Choice
            isChosen={scanMs === settings.scanMs}
            autofocus={scanMs === settings.scanMs && settings.oneSwitch}
            onChoose={() => changeSettings({ scanMs })}
          >
            {words.seconds((scanMs / 1000).toLocaleString(language))}
          </Choice>
        ))}
      </ChoiceGroup>
      <p class="hint">
        <WithKeys text={words.helper} />
      </p>
      <ChoiceGroup name={words.reading}>{toggle('largeText', 'text')}</ChoiceGroup>
    </div>
  )
}
