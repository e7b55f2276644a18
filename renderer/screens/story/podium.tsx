// Over the board, once a match, a feast or a team's game has been won: the winner cheers among the others.
import { describeEnd } from '../../../shared/wording/game-over'
import { nameOfPlayer } from '../../../shared/wording/names'
import { describeStandings } from '../../../shared/wording/standings'
import { hatOf } from '../../board/hats'
import { useApp } from '../../state/use-app'
import { arc } from './cues'
import { FACES, STANDING } from './pose'
import { Confetti } from './props'
import { Puppet } from './puppet'
import { useFilmTime } from './use-film-time'

/** In seconds. The last step is on show until `BEGINS`. */
const [BEGINS, CHEERS, ENDS] = [1, 1.4, 5.5]
const [WIDTH, HEIGHT] = [600, 380]
/** The heights of a winner's block, and of another's. */
const BLOCKS = { winner: 150, other: 84 }

export function Podium({ winners }: { winners: number[] }) {
  const { view, skins, household, t } = useApp(({ view, theme, household, t }) => ({
    view,
    skins: theme.skins,
    household,
    t,
  }))
  const { element, time } = useFilmTime({ seconds: ENDS, stills: [ENDS] })
  const { setup, snakes, match } = view
  const standings = describeStandings(setup, household, t)
  const width = Math.min(220, (WIDTH - 24) / setup.players.length)
  const hop = 34 * (arc(time, CHEERS, 0.45) + arc(time, CHEERS + 0.55, 0.45) + arc(time, CHEERS + 1.1, 0.45))
  return (
    <div ref={element} class="moment podium" hidden={time < BEGINS}>
      <h2 class="name">{describeEnd(view, t)}</h2>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        {setup.players.map((_, seat) => {
          const hasWon = winners.includes(seat)
          const middle = WIDTH / 2 + width * (seat + 0.5 - setup.players.length / 2)
          const top = HEIGHT - BLOCKS[hasWon ? 'winner' : 'other']
          const size = (width / 250) * (hasWon ? 1.05 : 0.85)
          const acting = hasWon
            ? { ...FACES.happy, gape: 0.55, y: top - hop, tailLift: 34 }
            : { ...FACES.sad, y: top, height: 96, tilt: 10 }
          return (
            <>
              <rect
                class={hasWon ? 'block won' : 'block'}
                x={middle - width / 2 + 5}
                y={top}
                width={width - 10}
                height={HEIGHT - top - 2}
                rx="12"
              />
              <text x={middle} y={top + (hasWon ? 98 : 60)} font-size={hasWon ? 72 : 46}>
                {match?.wins[seat] ?? snakes[seat].meals}
              </text>
              <Puppet
                skin={skins[seat]}
                hat={hatOf(skins[seat])}
                pose={{ ...STANDING, x: middle + 56 * size, size, ...acting }}
              />
            </>
          )
        })}
        <Confetti time={time} start={CHEERS} width={WIDTH} height={HEIGHT} />
      </svg>
      <ol>
        {setup.players.map((_, seat) => (
          <li class="name" style={{ width: `${width}px` }}>
            <bdi>{nameOfPlayer(setup, seat, t)}</bdi>
          </li>
        ))}
      </ol>
      {standings.length > 0 && <p>{`${t.household.allTime} ${standings.join(' · ')}`}</p>}
    </div>
  )
}
