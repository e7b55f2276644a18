import type { Entry } from '../../../shared/formats/records'
import { isMatch } from '../../../shared/rules/setup'
import { describeKind, nameOfPlayer } from '../../../shared/wording/names'
import { IconButton } from '../../controls/icon'
import { send } from '../../state/bridge'
import { useAppState } from '../../state/store'

/** As m:ss, or h:mm:ss. */
export function clockTime(ms: number): string {
  const seconds = Math.round(ms / 1000)
  const [hours, ...rest] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
  return (hours > 0 ? [hours, ...rest] : rest).map((part, index) => String(part).padStart(index ? 2 : 1, '0')).join(':')
}

/** Either one kind's games by rank, or games of any kind with their kind named. */
export function RecordTable({ entries, ranked }: { entries: Entry[]; ranked: boolean }) {
  const { t, language, view } = useAppState()
  if (entries.length === 0) return <p class="scrolls empty">{t.records.none}</p>
  const dates = new Intl.DateTimeFormat(language, { dateStyle: ranked ? 'medium' : 'short' })
  function kindOf(entry: Entry): string {
    const { winner, assist, setup } = entry
    const round =
      winner === null ? t.match.draw : winner !== undefined && t.match.takesRound(nameOfPlayer(setup, winner, t))
    return [round, assist && t.assists[assist], describeKind(entry, t)].filter(Boolean).join(' · ')
  }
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
          {entries.map((entry, index) => (
            <tr key={entry.id} class={entry.id === view.id ? 'latest' : undefined}>
              {ranked ? (
                <td>{index + 1}</td>
              ) : (
                <td class="kind" title={kindOf(entry)}>
                  {kindOf(entry)}
                </td>
              )}
              <td>
                <b>{entry.score}</b>
              </td>
              <td>{entry.length}</td>
              <td>{clockTime(entry.playMs)}</td>
              <td>{dates.format(entry.endedAt)}</td>
              <td class="actions">
                <IconButton icon="play" label={t.records.watch} onClick={() => send({ type: 'watch', id: entry.id })} />
                <IconButton
                  icon="race"
                  disabled={isMatch(entry.setup)}
                  label={t.replay.race}
                  onClick={() => send({ type: 'race', id: entry.id })}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
