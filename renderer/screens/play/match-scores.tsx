import { ROUNDS_TO_WIN } from '../../../shared/play/match'
import { nameOfPlayer } from '../../../shared/wording/names'
import { SnakeArt } from '../../controls/art'
import { useApp, useMessages } from '../../state/use-app'

export function MatchScores() {
  const players = useApp(({ view }) => view.setup.players)
  return (
    <div class="scores match">
      {players.map((_, player) => (
        <Rival player={player} />
      ))}
    </div>
  )
}

/** A snake's name and colour, the rounds that it has won, and its length, which decides when heads meet. */
function Rival({ player }: { player: number }) {
  const t = useMessages()
  const { name, wins, length, alive } = useApp(({ view }) => {
    const snake = view.snakes.find(({ seat }) => seat === player)
    return {
      name: nameOfPlayer(view.setup, player, t),
      wins: view.match?.wins[player],
      length: snake?.cells.length,
      alive: snake?.alive,
    }
  })
  return (
    <div class={alive ? 'rival' : 'rival out'} style={{ '--skin': `var(--player${player})` }}>
      <svg viewBox="0 0 34 30" aria-hidden="true">
        <SnakeArt path="M-10 22Q4 24 14 15" head={[16, 14, -10]} colour="var(--skin)" girth={12} />
      </svg>
      <b>{name}</b>
      <small>{alive ? `${t.records.length} ${length}` : t.match.out}</small>
      {wins !== undefined && (
        <span role="img" aria-label={t.match.roundsWon(name, wins)}>
          {Array.from({ length: ROUNDS_TO_WIN }, (_, round) => (
            <i class={round < wins ? 'won' : undefined} />
          ))}
        </span>
      )}
    </div>
  )
}
