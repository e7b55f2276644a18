import { resultsShownIn } from '../../../shared/formats/settings'
import { CATALOGUES, LANGUAGES } from '../../../shared/messages'
import { changeSettings, send } from '../../state/bridge'
import { useApp } from '../../state/use-app'
import { Button, Choice, ChoiceGroup, CommandButton } from '../../widgets/buttons'
import { Icon } from '../../widgets/icon'
import { KeyCaps } from '../../widgets/with-keys'

const STEERING_KEYS = { directions: ['↑', '←', '↓', '→'], turns: ['←', '→'] }

export function SettingsPanel() {
  const { settings, sizes, t } = useApp(({ settings, desktop, t }) => ({ settings, sizes: desktop.sizes, t }))
  const { windowSize } = settings
  // A size chosen on a larger screen falls back to the largest that fits this screen.
  const sizeInUse = typeof windowSize === 'number' && !sizes.includes(windowSize) ? 'largest' : windowSize
  return (
    <>
      <div class="volumes">
        <Volume name={t.settings.music} setting="musicVolume" />
        <Volume name={t.settings.effects} setting="volume" />
        <Button
          icon={settings.muted ? 'mute' : 'sound'}
          label={t.settings.muted}
          pressed={settings.muted}
          autofocus
          onClick={() => send({ type: 'toggleMute' })}
        />
      </div>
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
      <ChoiceGroup name={t.settings.ending} class="endings">
        {(['dialog', 'board'] as const).map((results) => (
          <Choice
            class="with-line"
            isChosen={results === resultsShownIn(settings)}
            refusal={settings.oneSwitch && results === 'dialog' ? t.access.noDialog : undefined}
            onChoose={() => changeSettings({ results })}
          >
            <Icon name={results === 'dialog' ? 'dialog' : 'restart'} />
            <b>{t.settings.results[results].name}</b>
            <small>{t.settings.results[results].line}</small>
          </Choice>
        ))}
        <CommandButton name="access" icon="access" class="beside-choices" />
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
    </>
  )
}

function Volume({ name, setting }: { name: string; setting: 'volume' | 'musicVolume' }) {
  const value = useApp(({ settings }) => settings[setting])
  return (
    <label>
      <h3>{name}</h3>
      <input
        type="range"
        min={0}
        max={100}
        step={10}
        value={value}
        style={{ '--share': value / 100 }}
        onInput={(event) => changeSettings({ [setting]: event.currentTarget.valueAsNumber })}
      />
    </label>
  )
}
