import { winnersIn } from '../../../shared/contract/view'
import { clockTime } from '../../../shared/play/measure'
import { FEAST_MS, TEAM_LIVES } from '../../../shared/rules/goals'
import { describeEnd } from '../../../shared/wording/game-over'
import type { State } from '../../state/store'
import { useApp } from '../../state/use-app'
import { Hearts } from '../../widgets/hearts'
import { Stat } from '../../widgets/stat'
import { OverButtons } from './free-controls'
import { match, PlayerScores, PODIUM_CARD, startCard } from './match'
import type { CardWords, ModePage } from './mode-page'

/** The team's foods and lives, or the time that is left of the feast. */
function headlineOf({ view: { setup, headway, playMs, crashes }, t }: State) {
  return setup.contest === 'team'
    ? { name: t.setup.foods, value: `${headway?.value}/${headway?.target}`, lives: Math.max(0, TEAM_LIVES - crashes) }
    : { name: t.stage.timeLeft, value: clockTime(Math.max(0, FEAST_MS - playMs + 999)) }
}

function Scores() {
  const { name, value, lives } = useApp(headlineOf)
  return (
    <PlayerScores comesBack>
      <Stat name={name} value={value} />
      {lives !== undefined && <Hearts count={lives} of={TEAM_LIVES} />}
    </PlayerScores>
  )
}

function overCard(state: State): CardWords {
  const { view, t } = state
  if (winnersIn(view).length > 0) return PODIUM_CARD
  const { setup, snakes, outcome } = view
  return {
    title: outcome?.type === 'lost' ? t.causes[outcome.cause] : describeEnd(view, t),
    detail: setup.players.map((_, seat) => snakes[seat].meals).join(setup.contest === 'team' ? ' + ' : ' – '),
    Buttons: OverButtons,
  }
}

export const party: ModePage = {
  ...match,
  Scores,
  cards: {
    ...match.cards,
    ready: (state) => ({ ...startCard(state), title: state.t.contests[state.view.setup.contest].name }),
    over: overCard,
  },
}
