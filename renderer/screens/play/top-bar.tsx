import { isMatch, type Setup } from '../../../shared/rules/setup'
import { BoardSelect, LevelSelect, RulesSelect } from '../../controls/setup-selects'
import { send } from '../../state/bridge'
import { useAppState } from '../../state/store'
import { MatchScores } from './match-scores'
import { ReplayControls } from './replay-controls'
import { Scores } from './scores'

export function TopBar() {
  const { replay, setup } = useAppState().view
  return (
    <header class="top-bar">
      {isMatch(setup) ? <MatchScores /> : <Scores />}
      {replay ? <ReplayControls {...replay} /> : <GameControls />}
    </header>
  )
}

function GameControls() {
  const { view, t } = useAppState()
  const begin = (setup: Setup) => send({ type: 'newGame', setup: { ...setup, seed: undefined, level: undefined } })
  return (
    <>
      <LevelSelect
        level={view.level}
        disabled={view.daily !== undefined}
        onChange={(level) => send({ type: 'setLevel', level })}
      />
      <RulesSelect setup={view.setup} onChange={begin} />
      <BoardSelect setup={view.setup} onChange={begin} />
      <button class="primary" onClick={() => send({ type: 'newGame' })}>
        {t.bar.newGame}
      </button>
    </>
  )
}
