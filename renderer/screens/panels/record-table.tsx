import type { Entry } from '../../../shared/records/records'
import { isMatch } from '../../../shared/rules/setup'
import { clockTime, describeKind } from '../../../shared/wording/names'
import { IconButton } from '../../controls/icon'
import { send } from '../../state/bridge'
import { useAppState } from '../../state/store'

/** Either one kind's games by rank, or the latest places with their kind named. A place is one game, or a match's rounds. */
export function RecordTable({ places, ranked }: { places: Entry[][]; ranked: boolean }) {
  const { t, language, view } = useAppState()
  if (places.length === 0) return <p class="scrolls empty">{t.records.none}</p>
  const dates = new Intl.DateTimeFormat(language, { dateStyle: ranked ? 'medium' : 'short' })
  return (
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            <th>{ranked ? t.records.rank : t.records.kind}</th>
            {[t.bar.score, t.records.length, t.records.time, t.records.date, t.records.replay].map((heading) => (
              <th>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {places.map((games, index) => {
            const entry = games[games.length - 1]
            const isRounds = isMatch(entry.setup)
            const kind = [entry.assist && t.assists[entry.assist], describeKind(entry, t)].filter(Boolean).join(' · ')
            return (
              <tr key={entry.id} class={entry.id === view.id ? 'latest' : undefined}>
                {ranked ? <td>{index + 1}</td> : <td class="kind">{kind}</td>}
                <td>
                  <b>{isRounds ? winsIn(games).join('–') : entry.score}</b>
                </td>
                <td>{isRounds ? '' : entry.length}</td>
                <td>{clockTime(games.reduce((sum, { playMs }) => sum + playMs, 0))}</td>
                <td>{dates.format(entry.endedAt)}</td>
                <td class="actions">{isRounds ? <RoundButtons rounds={games} /> : <GameButtons id={entry.id} />}</td>
              </tr>
            )
          })}
        </tbody>
      </table>
    </div>
  )
}

const winsIn = (rounds: Entry[]): number[] =>
  rounds[0].setup.players.map((_, player) => rounds.filter(({ winner }) => winner === player).length)

function GameButtons({ id }: { id: string }) {
  const { t } = useAppState()
  return (
    <>
      <IconButton icon="play" label={t.records.watch} onClick={() => send({ type: 'watch', id })} />
      <IconButton icon="race" label={t.replay.race} onClick={() => send({ type: 'race', id })} />
    </>
  )
}

function RoundButtons({ rounds }: { rounds: Entry[] }) {
  const { t } = useAppState()
  return (
    <div class="rounds">
      {rounds.map(({ id, winner }, index) => (
        <button
          aria-label={t.records.watchRound(index + 1)}
          title={t.records.watchRound(index + 1)}
          style={{ '--skin': `var(--player${winner}, var(--line))` }}
          onClick={() => send({ type: 'watch', id })}
        >
          {index + 1}
        </button>
      ))}
    </div>
  )
}
