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
  const { view, settings, t } = useAppState()
  // A daily game or a race has a setup of its own, which a change here must not carry into the player's.
  const choice = { shown: view.setup, setup: settings.setup }
  const begin = (setup: Setup) => send({ type: 'newGame', setup: { ...setup, seed: undefined, level: undefined } })
  return (
    <>
      <LevelSelect
        level={view.level}
        disabled={!view.canChangeSpeed}
        onChange={(level) => send({ type: 'setLevel', level })}
      />
      <RulesSelect {...choice} onChange={begin} />
      <BoardSelect {...choice} onChange={begin} />
      <button class="primary" onClick={() => send({ type: 'newGame' })}>
        {t.bar.newGame}
      </button>
    </>
  )
}
