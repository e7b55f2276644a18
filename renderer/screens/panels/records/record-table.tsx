import type { Messages } from '../../../../shared/messages/en'
import { clockTime, measureOf } from '../../../../shared/play/measure'
import type { Entry } from '../../../../shared/records/records'
import { splitsOf } from '../../../../shared/records/sprints'
import { SPLIT_COUNT } from '../../../../shared/rules/contests'
import { hasSeveralSnakes } from '../../../../shared/rules/setup'
import { nameOfDaily } from '../../../../shared/wording/daily'
import { describeKind, describeResult, nameOfPlayer } from '../../../../shared/wording/names'
import { send } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { Button } from '../../../widgets/buttons'
import { EmptyNote } from '../../../widgets/empty-note'
import { Build } from '../../../widgets/perk-art'

/** Either one kind's games by rank, or the latest places with their kind named. A place is one game, or a match's rounds. */
export function RecordTable({ places, ranked }: { places: Entry[][]; ranked: boolean }) {
  const { t, language, present } = useApp(({ t, language, view }) => ({ t, language, present: view.id }))
  if (places.length === 0) return <EmptyNote text={t.records.none} />
  const hasBuilds = ranked && places[0][0].expedition !== undefined
  const hasSplits = ranked && Boolean(places[0][0].setup.sprint)
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'short' })
  return (
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            <th>{ranked ? t.records.rank : t.records.kind}</th>
            {ranked && <td />}
            <th>{t.records.result}</th>
            {hasSplits ? (
              <th colSpan={SPLIT_COUNT}>{t.records.splits}</th>
            ) : (
              <>
                <th>{hasBuilds ? t.expedition.reached : t.records.length}</th>
                <th>{hasBuilds ? t.expedition.build : t.records.time}</th>
              </>
            )}
            <th>{t.records.date}</th>
            <th>{t.records.replay}</th>
          </tr>
        </thead>
        <tbody>
          {places.map((games, index) => {
            const entry = games[games.length - 1]
            const isRounds = hasSeveralSnakes(entry.setup)
            return (
              <tr key={entry.id} class={entry.id === present ? 'latest' : undefined}>
                {ranked && (
                  <td class="rank">
                    <span>{index + 1}</span>
                  </td>
                )}
                <td class="kind">{ranked ? notesOn(entry, t) : nameOfGame(entry, t)}</td>
                <td>
                  <b class="name">{resultText(games, t)}</b>
                </td>
                {hasSplits ? (
                  Array.from({ length: SPLIT_COUNT }, (_, fifth) => splitsOf(entry).at(fifth)).map((split) => (
                    <td class="split">{split === undefined ? '–' : describeResult(entry.setup, split)}</td>
                  ))
                ) : hasBuilds && entry.expedition ? (
                  <>
                    <td>{entry.won ? '✓' : entry.expedition.room}</td>
                    <td>
                      <Build perks={entry.expedition.perks} />
                    </td>
                  </>
                ) : (
                  <>
                    <td>{isRounds ? '' : entry.length}</td>
                    <td>{clockTime(games.reduce((sum, { playMs }) => sum + playMs, 0))}</td>
                  </>
                )}
                <td>{dates.format(entry.endedAt)}</td>
                <td class="actions">{isRounds ? <RoundButtons rounds={games} /> : <GameButtons entry={entry} />}</td>
              </tr>
            )
          })}
        </tbody>
      </table>
    </div>
  )
}

/** A daily game of 1.0.0 is no sprint, and has no name. */
const dailyNameOf = ({ daily, setup }: Entry, t: Messages) =>
  daily && (setup.sprint ? nameOfDaily(daily, t) : t.occasions.daily)

const nameOfGame = (entry: Entry, t: Messages): string =>
  [entry.assist && t.assists[entry.assist], dailyNameOf(entry, t), describeKind(entry, t)].filter(Boolean).join(' · ')

/** What sets a game apart from others of its kind: a board that was known beforehand, or a pause. */
const notesOn = (entry: Entry, t: Messages): string =>
  [dailyNameOf(entry, t) ?? (entry.isRace && t.occasions.race), entry.wasPaused && t.records.paused]
    .filter(Boolean)
    .join(' · ')

function resultText(games: Entry[], t: Messages): string {
  const last = games[games.length - 1]
  const { setup, won, winner, shelved } = last
  const names = setup.players.map((_, player) => nameOfPlayer(setup, player, t))
  if (setup.contest === 'team') return `${names.join(', ')} ${won ? '✓' : shelved ? '–' : '✗'}`
  if (setup.contest === 'feast')
    return names.map((name, player) => (player === winner ? `${name} ✓` : name)).join(' · ')
  if (hasSeveralSnakes(setup))
    return winsIn(games)
      .map((wins, player) => `${names[player]} ${wins}`)
      .join(' · ')
  const { fields, hasResult, format } = measureOf(setup)
  return hasResult(won) ? format(last[fields.entry]) : '–'
}

const winsIn = (rounds: Entry[]): number[] =>
  rounds[0].setup.players.map((_, player) => rounds.filter(({ winner }) => winner === player).length)

function GameButtons({ entry: { id, setup } }: { entry: Entry }) {
  const t = useMessages()
  const { seed, expedition: rank } = setup
  return (
    <>
      <Button icon="play" label={t.records.watch} onClick={() => send({ type: 'watch', id })} />
      {rank ? (
        <Button
          icon="restart"
          label={t.expedition.sameSeed}
          onClick={() => send({ type: 'playExpedition', seed, rank })}
        />
      ) : (
        <Button icon="race" label={t.records.race} onClick={() => send({ type: 'race', id })} />
      )}
    </>
  )
}

function RoundButtons({ rounds }: { rounds: Entry[] }) {
  const t = useMessages()
  return (
    <div class="rounds">
      {rounds.map(({ id, winner }, index) => (
        <button
          aria-label={t.records.watchRound(index + 1)}
          style={{ '--skin': `var(--player${winner}, var(--line))` }}
          onClick={() => send({ type: 'watch', id })}
        >
          {index + 1}
        </button>
      ))}
    </div>
  )
}
