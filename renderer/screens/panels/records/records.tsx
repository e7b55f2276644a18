import { useMemo, useState } from 'preact/hooks'
import { measureOf } from '../../../../shared/play/measure'
import { isBlank, type Entry } from '../../../../shared/records/records'
import {
  isRecordWorthy,
  kindOf,
  measureOfKind,
  ofTheKindsOf,
  recentOf,
  resultOf,
  tablesOf,
} from '../../../../shared/records/tables'
import { SPLIT_COUNT } from '../../../../shared/rules/contests'
import { describeKind, describeResult } from '../../../../shared/wording/names'
import { send } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { Confirm } from '../../../widgets/confirm'
import { BY_RESULT, HouseBests } from '../../../widgets/house-bests'
import { Select } from '../../../widgets/select'
import { RecordTable } from './record-table'

const [RECENT, BESTS] = ['recent', 'bests']
const COLLATOR = new Intl.Collator(undefined, { numeric: true })

export function RecordsPanel() {
  const t = useMessages()
  const records = useApp((state) => state.records)
  const household = useApp((state) => state.household)
  const present = useApp(({ view }) => kindOf(view))
  const tables = useMemo(() => tablesOf(records.entries), [records.entries])
  // A game of each kind that anyone in the house has a record in.
  const kinds = useMemo(() => {
    const others = household.members.flatMap(({ id, isDeleted }) =>
      isDeleted ? [] : Object.entries(household.bests[id]?.tables ?? {}),
    )
    return new Map([...others, ...[...tables].map(([kind, [best]]) => [kind, best] as const)])
  }, [tables, household])
  const [chosen, choose] = useState(present)
  const [example, table] = [kinds.get(chosen), tables.get(chosen)]
  const options = useMemo(
    () =>
      [...kinds]
        .map(([value, game]) => ({ value, label: describeKind(game!, t) }))
        .sort((a, b) => COLLATOR.compare(a.label, b.label)),
    [kinds, t],
  )
  const listed = chosen === BESTS ? options.flatMap(({ value }) => tables.get(value)?.[0] ?? []) : (table ?? [])
  return (
    <>
      <div class="games">
        <Select
          label={t.records.table}
          value={example || chosen === BESTS ? chosen : RECENT}
          options={[{ value: RECENT, label: t.records.recent }, { value: BESTS, label: t.records.bests }, ...options]}
          onChange={choose}
        />
        {example && (
          <div class="overview">
            {table && <ScoreChart entries={ofTheKindsOf(table, records.entries).filter(isRecordWorthy)} />}
            <HouseBests
              ranking={BY_RESULT}
              own={table?.[0]}
              pick={({ tables }) => tables[chosen]}
              canBeRaced={!example.expedition}
            />
          </div>
        )}
        {example && <SprintSummary kind={chosen} />}
        <RecordTable
          places={example || chosen === BESTS ? listed.map((entry) => [entry]) : recentOf(records.entries)}
          ranked={example !== undefined}
        />
      </div>
      <ClearRecords />
    </>
  )
}

/** Of all the attempts at a kind of sprint. */
function SprintSummary({ kind }: { kind: string }) {
  const { log, t } = useApp(({ records, t }) => ({ log: records.sprints[kind], t }))
  if (!log) return null
  const sum = log.segments.length === SPLIT_COUNT && log.segments.reduce((sum, segment) => sum + segment)
  const parts = [t.sprint.attempts(log.attempts), sum && t.records.sumOfBest(measureOfKind(kind).format(sum))]
  return <p class="hint">{parts.filter(Boolean).join(' · ')}</p>
}

const MOST_BARS = 12

/** The latest games of one kind that the records still hold, each with its result. */
function ScoreChart({ entries }: { entries: Entry[] }) {
  const t = useMessages()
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
