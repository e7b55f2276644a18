import { useMemo, useState } from 'preact/hooks'
import { clockTime, measureOf } from '../../../../shared/play/measure'
import { streakOn } from '../../../../shared/records/days'
import { medalCount } from '../../../../shared/records/medals'
import { isBlank, type Entry, type Records } from '../../../../shared/records/records'
import { isRecordWorthy, kindOf, ofTheKindsOf, recentOf, resultOf, tablesOf } from '../../../../shared/records/tables'
import { MAZE_NAMES } from '../../../../shared/rules/mazes'
import { MEDALS } from '../../../../shared/rules/mazes/maze'
import { describeDay } from '../../../../shared/wording/daily'
import { describeKind, describeResult } from '../../../../shared/wording/names'
import { send } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { Confirm } from '../../../widgets/confirm'
import { MazePlan, Medals } from '../../../widgets/mazes'
import { Select } from '../../../widgets/select'
import { Stat } from '../../../widgets/stat'
import { RecordTable } from './record-table'

const RECENT = 'recent'

export function RecordsPanel() {
  const t = useMessages()
  const records = useApp((state) => state.records)
  const present = useApp(({ view }) => kindOf(view))
  const tables = useMemo(() => tablesOf(records.entries), [records.entries])
  const [chosen, choose] = useState(present)
  const table = tables.get(chosen)
  const options = useMemo(
    () =>
      [...tables]
        .map(([value, [best]]) => ({ value, label: describeKind(best, t) }))
        .sort((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true })),
    [tables, t],
  )
  return (
    <div class="trophy-room">
      <div class="games">
        <Select
          label={t.records.table}
          value={table ? chosen : RECENT}
          options={[{ value: RECENT, label: t.records.recent }, ...options]}
          onChange={choose}
        />
        {table && <ScoreChart entries={ofTheKindsOf(table, records.entries).filter(isRecordWorthy)} />}
        <RecordTable
          places={table?.map((entry) => [entry]) ?? recentOf(records.entries)}
          ranked={table !== undefined}
        />
      </div>
      <MedalsAndTotals records={records} />
      <ClearRecords />
    </div>
  )
}

function MedalsAndTotals({ records }: { records: Records }) {
  const t = useMessages()
  const { totals, days } = records
  const today = useApp(({ view }) => view.today)
  return (
    <div class="cabinet">
      <h3>{t.tiles.medals(medalCount(records), MAZE_NAMES.length * MEDALS.length)}</h3>
      <ul>
        {MAZE_NAMES.map((maze) => (
          <li>
            <MazePlan maze={maze} />
            <small>{t.mazes[maze]}</small>
            <Medals maze={maze} withLengths />
          </li>
        ))}
      </ul>
      <div class="totals">
        <Stat name={t.records.games} value={totals.games} />
        <Stat name={t.records.meals} value={totals.meals} />
        <Stat name={t.records.playTime} value={clockTime(totals.playMs)} />
        <Stat name={t.records.wins} value={totals.wins} />
        <Stat name={t.daily.best} value={describeDay(today, days[today], t) ?? '–'} />
        <Stat name={t.daily.days} value={streakOn(days, today)} />
      </div>
    </div>
  )
}

const MOST_BARS = 12

/** The latest games of one kind that the records still hold, each with its score and its day. */
function ScoreChart({ entries }: { entries: Entry[] }) {
  const { language, t } = useApp(({ language, t }) => ({ language, t }))
  const bars = entries.slice(-MOST_BARS)
  const top = Math.max(1, ...entries.map(resultOf))
  const best = measureOf(entries[0].setup).best(top, ...entries.map(resultOf))
  return (
    <figure class="chart">
      <figcaption>{t.records.chart}</figcaption>
      <ol>
        {bars.map((entry) => (
          <li class={resultOf(entry) === best ? 'top' : undefined}>
            <b>{describeResult(entry.setup, resultOf(entry))}</b>
            <i style={{ height: `${(52 * resultOf(entry)) / top}px` }} />
            <small>{new Date(entry.endedAt).toLocaleDateString(language, { day: 'numeric', month: 'numeric' })}</small>
          </li>
        ))}
      </ol>
    </figure>
  )
}

function ClearRecords() {
  const { t, records } = useApp(({ t, records }) => ({ t, records }))
  const [isAsking, setAsking] = useState(false)
  return (
    <div class="foot">
      <p class="hint" role="status">
        {isAsking
          ? t.records.clearQuestion
          : records.canRestore && <button onClick={() => send({ type: 'restoreRecords' })}>{t.records.restore}</button>}
      </p>
      <Confirm
        ask={t.records.clear}
        yes={t.records.clearYes}
        no={t.records.clearNo}
        disabled={isBlank(records)}
        onAsking={setAsking}
        onConfirm={() => send({ type: 'clearRecords' })}
      />
    </div>
  )
}
