import { useMemo } from 'preact/hooks'
import { CATALOGUES, LANGUAGES } from '../../../shared/messages'
import { THEME_CHOICES, themeFor } from '../../../shared/themes'
import { changeSettings, send } from '../../state/bridge'
import { useApp } from '../../state/use-app'
import { Button, Choice, ChoiceGroup, CommandButton } from '../../widgets/buttons'
import { Preview } from '../../widgets/preview'
import { KeyCaps } from '../../widgets/with-keys'
import { sampleBoard } from './sample-board'

const STEERING_KEYS = { directions: ['↑', '←', '↓', '→'], turns: ['←', '→'] }

export function SettingsPanel() {
  const { settings, sizes, t } = useApp(({ settings, desktop, t }) => ({ settings, sizes: desktop.sizes, t }))
  const sample = useMemo(sampleBoard, [])
  const { windowSize } = settings
  // A size chosen on a larger screen falls back to the largest that fits this screen.
  const sizeInUse = typeof windowSize === 'number' && !sizes.includes(windowSize) ? 'largest' : windowSize
  return (
    <>
      <ChoiceGroup name={t.settings.theme} class="themes">
        {THEME_CHOICES.map((theme) => (
          <Choice
            isChosen={theme === settings.theme}
            autofocus={theme === settings.theme}
            onChoose={() => changeSettings({ theme })}
          >
            <Preview board={sample} theme={themeFor(theme, false)} side={96} />
            {theme === 'system' && <Preview board={sample} theme={themeFor(theme, true)} side={96} />}
            {t.themes[theme]}
          </Choice>
        ))}
      </ChoiceGroup>
      <ChoiceGroup name={t.keys.steering}>
        {(['directions', 'turns'] as const).map((steering) => (
          <Choice
            class="with-line"
            isChosen={steering === settings.steering}
            onChoose={() => changeSettings({ steering })}
          >
            <span class="key-picture" aria-hidden="true">
              <KeyCaps labels={STEERING_KEYS[steering]} />
            </span>
            <b>{t.settings.steering[steering].name}</b>
            <small>{t.settings.steering[steering].line}</small>
          </Choice>
        ))}
        <CommandButton name="keys" icon="keys" class="beside-choices" />
      </ChoiceGroup>
      <ChoiceGroup name={t.settings.language} class="words">
        {(['system', ...LANGUAGES] as const).map((language) => (
          <Choice isChosen={language === settings.language} onChoose={() => changeSettings({ language })}>
            {language === 'system' ? (
              t.settings.systemLanguage
            ) : (
              <span lang={language}>{CATALOGUES[language].name}</span>
            )}
          </Choice>
        ))}
      </ChoiceGroup>
      <ChoiceGroup name={t.settings.windowSize} class="words">
        {(['auto', ...sizes, 'largest'] as const).map((size) => (
          <Choice isChosen={size === sizeInUse} onChoose={() => changeSettings({ windowSize: size })}>
            {typeof size === 'number' ? `${size}%` : t.settings.sizes[size]}
          </Choice>
        ))}
      </ChoiceGroup>
      <div class="volume">
        <h3>{t.settings.volume}</h3>
        <input
          type="range"
          aria-label={t.settings.volume}
          min={0}
          max={100}
          step={10}
          value={settings.volume}
          onInput={(event) => changeSettings({ volume: event.currentTarget.valueAsNumber })}
        />
        <Button
          icon={settings.muted ? 'mute' : 'sound'}
          label={t.settings.muted}
          pressed={settings.muted}
          onClick={() => send({ type: 'toggleMute' })}
        />
      </div>
    </>
  )
}
