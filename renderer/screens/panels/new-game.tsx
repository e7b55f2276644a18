import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import { MAZE_NAMES } from '../../../shared/rules/mazes'
import { PRESETS, type PresetName } from '../../../shared/rules/presets'
import { RULE_SETS } from '../../../shared/rules/rule-sets'
import { FOOD_COUNTS, isSameSetup } from '../../../shared/rules/setup'
import { stepMsAt } from '../../../shared/rules/speed'
import { TWIST_NAMES } from '../../../shared/rules/twists'
import { isValidSetup } from '../../../shared/rules/valid-setup'
import { BoardSelect, LevelSelect, RulesSelect, SetupSelect, type SetupProps } from '../../controls/setup-selects'
import { send } from '../../state/bridge'
import { useAppState } from '../../state/store'
import { SetupPreview } from './new-game-preview'
import { Players } from './new-game-seats'

/** The New Game panel. Nothing changes until Start. */
export function NewGamePanel() {
  const { settings, t, language } = useAppState()
  const [setup, setSetup] = useState(settings.setup)
  const props = { setup, onChange: setSetup }
  const side = RULE_SETS[setup.rules].defaultSide
  const mazes = [
    { label: t.setup.noMaze, changes: setup.maze ? { maze: null, width: side, height: side } : {} },
    ...MAZE_NAMES.map((maze) => ({ label: t.mazes[maze], changes: { maze } })),
  ]
  const foods = FOOD_COUNTS.map((foodCount) => ({ label: String(foodCount), changes: { foodCount } }))
  const stepsPerSecond = (1000 / stepMsAt(setup.level)).toLocaleString(language, { maximumFractionDigits: 1 })
  const start = (event: Event) => {
    event.preventDefault()
    send({ type: 'newGame', setup: { ...setup, seed: undefined } })
  }
  return (
    <form onSubmit={start}>
      <Presets {...props} />
      <div class="choices">
        <Choice name={t.bar.rules} line={t.rulesLines[setup.rules]}>
          <RulesSelect {...props} />
        </Choice>
        <Choice name={t.bar.board} line={t.setup.boardLine(setup.width * setup.height)}>
          <BoardSelect {...props} />
        </Choice>
        <Choice name={t.bar.maze} line={setup.maze ? t.setup.mazeLine : t.setup.noMazeLine}>
          <SetupSelect
            {...props}
            label={t.bar.maze}
            chosen={setup.maze ? t.mazes[setup.maze] : t.setup.noMaze}
            choices={mazes}
          />
        </Choice>
        <Choice name={t.bar.level} line={t.setup.levelLine(stepsPerSecond)}>
          <LevelSelect level={setup.level} onChange={(level) => setSetup({ ...setup, level })} />
        </Choice>
        <Choice name={t.setup.foods} line={t.setup.foodsLine}>
          <SetupSelect {...props} label={t.setup.foods} chosen={String(setup.foodCount)} choices={foods} />
        </Choice>
      </div>
      <SetupPreview setup={setup} />
      <Players {...props} />
      <Twists {...props} />
      <button class="primary" autofocus>
        {t.setup.start}
      </button>
    </form>
  )
}

function Choice({ name, line, children }: { name: string; line: string; children: ComponentChildren }) {
  return (
    <div class="choice">
      <b>{name}</b>
      {children}
      <small>{line}</small>
    </div>
  )
}

function Presets({ setup, onChange }: SetupProps) {
  const { t } = useAppState()
  return (
    <div class="presets" role="group" aria-label={t.setup.presets}>
      {Object.entries(PRESETS).map(([name, preset]) => (
        <button type="button" aria-pressed={isSameSetup(preset, setup)} onClick={() => onChange(preset)}>
          {t.presets[name as PresetName]}
        </button>
      ))}
    </div>
  )
}

function Twists({ setup, onChange }: SetupProps) {
  const { t } = useAppState()
  return (
    <fieldset class="twists">
      <legend>{t.setup.twists}</legend>
      {TWIST_NAMES.map((twist) => {
        const isOn = setup.twists.includes(twist)
        const toggled = {
          ...setup,
          twists: TWIST_NAMES.filter((other) => (other === twist ? !isOn : setup.twists.includes(other))),
        }
        return (
          <label>
            <input
              type="checkbox"
              checked={isOn}
              disabled={!isValidSetup(toggled)}
              onChange={() => onChange(toggled)}
            />
            <b>{t.twists[twist].name}</b>
            <small>{t.twists[twist].line}</small>
          </label>
        )
      })}
    </fieldset>
  )
}
