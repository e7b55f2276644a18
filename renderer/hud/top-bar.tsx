import { MODES, RULES, type Rules } from '../../shared/rules/modes'
import { send } from '../bridge'
import { Select } from '../controls/select'
import { BoardSelect, LevelSelect } from '../controls/setup-selects'
import { useAppState } from '../store'

export function TopBar() {
  const { view, t } = useAppState()
  const chooseRules = (rules: Rules) => {
    const side = MODES[rules].defaultSide
    send({ type: 'newGame', setup: { rules, width: side, height: side } })
  }
  return (
    <header class="top-bar">
      <div class="scores">
        <div class="figure">
          <span>{t.bar.score}</span>
          <b data-testid="score">{view.snakes[0].score}</b>
        </div>
      </div>
      <LevelSelect level={view.level} onChange={(level) => send({ type: 'setLevel', level })} />
      <Select
        label={t.bar.rules}
        value={view.setup.rules}
        options={RULES.map((rules) => ({ value: rules, label: t.rules[rules] }))}
        onChange={chooseRules}
      />
      <BoardSelect setup={view.setup} onChange={(setup) => send({ type: 'newGame', setup })} />
      <button class="primary" onClick={() => send({ type: 'newGame' })}>
        {t.bar.newGame}
      </button>
    </header>
  )
}
