import { MODES, RULES, type Rules } from '../../shared/rules/modes'
import { send } from '../bridge'
import { Select } from '../controls/select'
import { BoardSelect, LevelSelect } from '../controls/setup-selects'
import { useAppState } from '../store'
import { ReplayControls } from './replay-controls'
import { Scores } from './scores'

export function TopBar() {
  const { replay } = useAppState().view
  return (
    <header class="top-bar">
      <Scores />
      {replay ? <ReplayControls {...replay} /> : <GameControls />}
    </header>
  )
}

function GameControls() {
  const { view, t } = useAppState()
  const chooseRules = (rules: Rules) => {
    const side = MODES[rules].defaultSide
    send({ type: 'newGame', setup: { rules, width: side, height: side } })
  }
  return (
    <>
      <LevelSelect
        level={view.level}
        disabled={view.daily !== undefined}
        onChange={(level) => send({ type: 'setLevel', level })}
      />
      <Select
        label={t.bar.rules}
        value={view.setup.rules}
        options={RULES.map((rules) => ({ value: rules, label: t.rules[rules] }))}
        onChange={chooseRules}
      />
      <BoardSelect setup={view.setup} onChange={(setup) => send({ type: 'newGame', setup })} />
      <button class="primary" onClick={() => send({ type: 'newGame' })}>
        {t.bar.newGame}
      </button>{' '}
    </>
  )
}
