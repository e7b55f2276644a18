import { ROUNDS_TO_WIN } from '../../../shared/play/match'
import { nameOfPlayer } from '../../../shared/wording/names'
import { useAppState } from '../../state/store'

/** For each snake: its number and colour, the rounds that it has won, and its score in this one. */
export function MatchScores() {
  const { view, t } = useAppState()
  return (
    <div class="scores match">
      {view.snakes.map(({ score, alive }, player) => {
        const name = nameOfPlayer(view.setup, player, t)
        const wins = view.match?.wins[player]
        const summary = wins === undefined ? name : t.match.roundsWon(name, wins)
        return (
          <div class={alive ? 'rival' : 'rival out'} title={summary} style={{ '--skin': `var(--player${player})` }}>
            <span role="img" aria-label={summary}>
              {player + 1}
              {wins !== undefined &&
                Array.from({ length: ROUNDS_TO_WIN }, (_, round) => <i class={round < wins ? 'won' : undefined} />)}
            </span>
            <b>{score}</b>
          </div>
        )
      })}
    </div>
  )
}
