import { useMemo } from 'preact/hooks'
import type { Settings, WindowSize } from '../../../shared/formats/settings'
import { CATALOGUES, LANGUAGES } from '../../../shared/messages'
import { viewBoard } from '../../../shared/play/board-view'
import { createGame } from '../../../shared/rules/create-game'
import { DEFAULT_SETUP } from '../../../shared/rules/setup'
import { THEME_CHOICES, themeFor } from '../../../shared/themes'
import { Preview } from '../../controls/preview'
import { Select } from '../../controls/select'
import { send } from '../../state/bridge'
import { useAppState } from '../../state/store'

const change = (settings: Partial<Omit<Settings, 'setup' | 'windowPlace'>>) =>
  send({ type: 'changeSettings', settings })

function sampleBoard() {
  const starts = [{ cells: [8, 7, 13, 19, 25, 26, 27, 28], heading: 'right' as const }]
  return viewBoard(createGame({ ...DEFAULT_SETUP, width: 6, height: 6 }, { starts, placeFood: () => 16 }))
}

export function SettingsPanel() {
  const { t, settings, desktop } = useAppState()
  const size = settings.windowSize
  const sample = useMemo(sampleBoard, [])
  const languages = LANGUAGES.map((language) => ({ value: language, label: CATALOGUES[language].languageName }))
  return (
    <>
      <fieldset class="themes">
        <legend>{t.settings.theme}</legend>
        {THEME_CHOICES.map((theme) => (
          <label>
            <input
              type="radio"
              name="theme"
              checked={theme === settings.theme}
              autofocus={theme === settings.theme}
              onChange={() => change({ theme })}
            />
            <Preview board={sample} theme={themeFor(theme, false)} side={96} />
            {theme === 'system' && <Preview board={sample} theme={themeFor(theme, true)} side={96} />}
            {t.themes[theme]}
          </label>
        ))}
      </fieldset>
      <div class="fields">
        <label>
          <span>{t.settings.language}</span>
          <Select<Settings['language']>
            label={t.settings.language}
            value={settings.language}
            options={[{ value: 'system', label: t.settings.systemLanguage }, ...languages]}
            onChange={(language) => change({ language })}
          />
        </label>
        <label>
          <span>{t.settings.windowSize}</span>
          <Select<WindowSize>
            label={t.settings.windowSize}
            value={typeof size === 'number' && !desktop.sizes.includes(size) ? 'largest' : size}
            options={[
              { value: 'auto', label: t.settings.sizes.auto },
              ...desktop.sizes.map((value) => ({ value, label: `${value}%` })),
              { value: 'largest', label: t.settings.sizes.largest },
            ]}
            onChange={(windowSize) => change({ windowSize })}
          />
        </label>
        <label>
          <span>{t.settings.volume}</span>
          <input
            type="range"
            min={0}
            max={100}
            step={10}
            value={settings.volume}
            onInput={(event) => change({ volume: event.currentTarget.valueAsNumber })}
          />
        </label>
        <label>
          <span>{t.settings.muted}</span>
          <input
            type="checkbox"
            checked={settings.muted}
            onChange={(event) => change({ muted: event.currentTarget.checked })}
          />
        </label>
      </div>
    </>
  )
}
