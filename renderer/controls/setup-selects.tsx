import { RULE_SET_NAMES, RULE_SETS } from '../../shared/rules/rule-sets'
import { changeSetup, OFFERED_BOARDS, type Setup } from '../../shared/rules/setup'
import { LEVELS } from '../../shared/rules/speed'
import { isValidSetup } from '../../shared/rules/valid-setup'
import { sizeLabel } from '../../shared/wording/names'
import { useAppState } from '../state/store'
import { Select } from './select'

export interface SetupProps {
  setup: Setup
  /** The setup whose values are on show, if that is not the one that a choice changes. */
  shown?: Setup
  onChange: (setup: Setup) => void
}

interface Choice {
  label: string
  changes: Partial<Setup>
}

/** A list of changes to a setup, in which those that cannot be played are greyed out. */
export function SetupSelect({
  setup,
  onChange,
  label,
  chosen,
  choices,
}: SetupProps & { label: string; chosen: string; choices: Choice[] }) {
  const setups = new Map(choices.map(({ label, changes }) => [label, changeSetup(setup, changes)]))
  const options = [...setups].map(([label, setup]) => ({ value: label, label, disabled: !isValidSetup(setup) }))
  return <Select label={label} value={chosen} options={options} onChange={(label) => onChange(setups.get(label)!)} />
}

export function RulesSelect(props: SetupProps) {
  const { t } = useAppState()
  const { rules: chosen, maze, width, height } = props.setup
  // A board that is one rule set's default becomes the other's; any other was chosen, and stays.
  const isDefault = !maze && width === RULE_SETS[chosen].defaultSide && height === width
  const choices = RULE_SET_NAMES.map((rules) => {
    const side = RULE_SETS[rules].defaultSide
    return {
      label: t.rules[rules],
      changes: isDefault && rules !== chosen ? { rules, width: side, height: side } : { rules },
    }
  })
  return (
    <SetupSelect
      {...props}
      label={t.bar.rules}
      chosen={t.rules[(props.shown ?? props.setup).rules]}
      choices={choices}
    />
  )
}

export function BoardSelect(props: SetupProps) {
  const { t } = useAppState()
  const setup = props.shown ?? props.setup
  const chosen = setup.maze ? t.bar.maze : sizeLabel(setup)
  const offered = OFFERED_BOARDS.map((size) => ({ label: sizeLabel(size), changes: { ...size, maze: null } }))
  // The present board is listed too, since it may be a maze or a size that came through the bridge.
  return (
    <SetupSelect
      {...props}
      label={t.bar.board}
      chosen={chosen}
      choices={offered.some(({ label }) => label === chosen) ? offered : [...offered, { label: chosen, changes: {} }]}
    />
  )
}

export function LevelSelect({
  level,
  disabled,
  onChange,
}: {
  level: number
  disabled?: boolean
  onChange: (level: number) => void
}) {
  const { t } = useAppState()
  const options = LEVELS.map((value) => ({ value, label: t.bar.levelNumber(value) }))
  return <Select label={t.bar.level} value={level} disabled={disabled} options={options} onChange={onChange} />
}
