import { ROUNDS_TO_WIN } from '../../../shared/play/match'
import { hasComebacks } from '../../../shared/rules/contests'
import { FEAST_MS, TEAM_LIVES } from '../../../shared/rules/goals'
import { clockTime, nameOfPlayer } from '../../../shared/wording/names'
import { SnakeArt } from '../../widgets/art'
import { Stat } from '../../widgets/stat'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'

/** What decides the game: who is left, the time for the feast, or the team's foods and lives. */
function headlineOf({ view, t }: State): { name: string; value: string; lives?: number } {
  const { setup, snakes, headway, playMs, crashes } = view
  if (setup.contest === 'team')
    return {
      name: t.setup.foods,
      value: `${headway?.value}/${headway?.target}`,
      lives: Math.max(0, TEAM_LIVES - crashes),
    }
  if (setup.contest === 'feast')
    return { name: t.stage.timeLeft, value: clockTime(Math.max(0, FEAST_MS - playMs + 999)) }
  return {
    name: t.match.left,
    value: `${snakes.filter(({ alive, isMirrored }) => alive && !isMirrored).length}/${setup.players.length}`,
  }
}

export function MatchScores() {
  const t = useMessages()
  const players = useApp(({ view }) => view.setup.players)
  const { name, value, lives } = useApp(headlineOf)
  return (
    <div class="scores match">
      <div class="headline">
        <Stat name={name} value={value} />
        {lives !== undefined && (
          <Stat class="lives" name={t.match.lives} value={'♥'.repeat(lives) + '♡'.repeat(TEAM_LIVES - lives)} />
        )}
      </div>
      {players.map((_, player) => (
        <Rival player={player} />
      ))}
    </div>
  )
}

/** A snake's name and colour, and its foods; or the rounds that it has won, and its length, which decides when heads meet. */
function Rival({ player }: { player: number }) {
  const t = useMessages()
  const { name, wins, length, meals, alive, comesBack, isHelped } = useApp(({ view }) => {
    const snake = view.snakes.find(({ seat }) => seat === player)
    return {
      name: nameOfPlayer(view.setup, player, t),
      wins: view.match?.wins[player],
      length: snake?.cells.length,
      meals: snake?.meals,
      alive: snake?.alive,
      isHelped: view.setup.seats.at(player)?.isHelped,
      comesBack: hasComebacks(view.setup),
    }
  })
  const whileAlive = isHelped ? t.joining.hand : `${t.records.length} ${length}`
  const whileOut = comesBack ? t.match.backSoon : t.match.out
  return (
    <div class={alive ? 'rival' : 'rival out'} style={{ '--skin': `var(--player${player})` }}>
      <svg viewBox="0 0 34 30" aria-hidden="true">
        <SnakeArt path="M-10 22Q4 24 14 15" head={[16, 14, -10]} colour="var(--skin)" girth={12} />
      </svg>
      <b>{name}</b>
      <small>{alive ? whileAlive : whileOut}</small>
      {comesBack && <span class="meals">{meals}</span>}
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
