import { useState } from 'preact/hooks'
import { localDate } from '../../../shared/play/daily'
import { streakOn } from '../../../shared/records/days'
import type { Entry } from '../../../shared/records/records'
import { isOwnGame, kindOf, recentOf, tablesOf } from '../../../shared/records/tables'
import type { RuleSetName } from '../../../shared/rules/rule-sets'
import { isMatch } from '../../../shared/rules/setup'
import { clockTime, describeKind } from '../../../shared/wording/names'
import { Select } from '../../controls/select'
import { Stat } from '../../controls/stat'
import { useAppState } from '../../state/store'
import { ClearRecords } from './clear-records'
import { RecordTable } from './record-table'

const RECENT = 'recent'

export function RecordsPanel() {
  const { records, view, t } = useAppState()
  const tables = tablesOf(records.entries)
  const places = recentOf(records.entries)
  const recent = places.flat().reverse()
  const [shown, setShown] = useState(tables.has(kindOf(view)) ? kindOf(view) : RECENT)
  const kinds = new Map(
    [...(isMatch(view.setup) ? [] : [view]), ...[...tables.values()].map(([best]) => best)].map((game) => [
      kindOf(game),
      describeKind(game, t),
    ]),
  )
  const options = [
    { value: RECENT, label: t.records.recent },
    ...[...kinds]
      .map(([value, label]) => ({ value, label }))
      .sort((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true })),
  ]
  const { totals } = records
  // The two rule sets score on different scales, so the chart keeps to one.
  const { rules } = (tables.get(shown)?.[0] ?? recent.findLast(isOwnGame) ?? view).setup
  const today = localDate(new Date())
  return (
    <>
      <div class="totals">
        <Stat name={t.records.games} value={totals.games} />
        <Stat name={t.records.meals} value={totals.meals} />
        <Stat name={t.records.playTime} value={clockTime(totals.playMs)} />
        <Stat name={t.records.wins} value={totals.wins} />
        <Stat name={t.daily.best} value={records.days[today]?.best ?? 0} />
        <Stat name={t.daily.days} value={streakOn(records.days, today)} />
      </div>
      <ScoreChart rules={rules} entries={recent.filter((entry) => isOwnGame(entry) && entry.setup.rules === rules)} />
      <Select label={t.records.table} value={shown} options={options} onChange={setShown} />
      <RecordTable
        places={shown === RECENT ? places : (tables.get(shown) ?? []).map((entry) => [entry])}
        ranked={shown !== RECENT}
      />
      <ClearRecords />
    </>
  )
}

function ScoreChart({ rules, entries }: { rules: RuleSetName; entries: Entry[] }) {
  const { t } = useAppState()
  const scores = entries.map((entry) => entry.score)
  const top = Math.max(1, ...scores)
  return (
    <div class="chart" role="img" aria-label={`${t.records.chart}: ${scores.join(', ')}`}>
      <small>
        {t.records.chart}
        <br />
        {t.rules[rules]}
        {scores.length > 0 && ` · ${Math.min(...scores)}–${Math.max(...scores)}`}
      </small>
      {entries.map((entry) => (
        <i
          class={entry.score === top ? 'top' : undefined}
          title={`${entry.score} · ${describeKind(entry, t)}`}
          style={{ height: `${(100 * entry.score) / top}%` }}
        />
      ))}
    </div>
  )
}
