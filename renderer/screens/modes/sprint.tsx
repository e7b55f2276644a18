import type { ComponentChildren } from 'preact'
import { useMemo } from 'preact/hooks'
import { measureOf, sprintTime } from '../../../shared/play/measure'
import type { Day, Entry } from '../../../shared/records/records'
import { segmentsOf, splitsOf } from '../../../shared/records/sprints'
import { kindOf, resultOf, tableOf } from '../../../shared/records/tables'
import { SPLIT_COUNT } from '../../../shared/rules/contests'
import { isRacedForTime } from '../../../shared/rules/setup'
import { describeResult, describeSprint } from '../../../shared/wording/names'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'
import { Stat } from '../../widgets/stat'
import { attemptFooter, free, remarkIn } from './free'
import type { CardWords, FooterWords, ModePage } from './mode-page'

/** A sprint's clock and how far it is, over what it is measured against. */
export function SprintScores({ children = <SprintSplits /> }: { children?: ComponentChildren }) {
  const t = useMessages()
  const { isTimed, playMs, score, meals, target, assist } = useApp(({ view }) => ({
    isTimed: isRacedForTime(view.setup),
    playMs: view.playMs,
    score: view.snakes[0].score,
    meals: view.snakes[0].meals,
    target: view.headway?.target ?? 1,
    assist: view.assist,
  }))
  return (
    <div class="scores">
      <div class="headway goal" style={{ '--metal': 'var(--accent)' }}>
        <Stat
          name={assist ? t.assists[assist] : isTimed ? t.records.time : t.bar.score}
          value={isTimed ? sprintTime(playMs) : score}
        />
        <Stat
          name={isTimed ? t.setup.foods : t.stage.timeLeft}
          value={
            isTimed
              ? `${Math.min(meals, target)}/${target}`
              : t.stage.seconds(Math.max(0, Math.ceil((target - playMs) / 1000)))
          }
        />
        <progress aria-label={t.workshop.fields.goal} max={target} value={isTimed ? meals : playMs} />
      </div>
      {children}
    </div>
  )
}

/** What a sprint is measured against. A day's game has one board, and is compared with that day's attempts alone. */
function yardsticksOf({ view, records }: State): {
  best?: Entry
  bestResult?: number
  bestSegments?: number[]
  attempts?: number
} {
  if (view.replay) return {}
  const table = tableOf(records, view).filter(({ daily }) => !view.daily || daily === view.daily)
  const [best, leader] = [table.find(({ id }) => id !== view.id), table.at(0)]
  const bestResult = leader && resultOf(leader)
  if (!view.daily) {
    const log = records.sprints[kindOf(view)]
    return { best, bestResult, bestSegments: log?.segments, attempts: log?.attempts }
  }
  const day = records.days[view.daily] as Day | undefined
  const dayResult = view.waits ? undefined : day?.[measureOf(view.setup).fields.day]
  return { best, bestResult: dayResult || bestResult, attempts: day?.attempts }
}

/** Each fifth against the same of the best run. A star marks one that has never been done better. */
export function SprintSplits() {
  const t = useMessages()
  const { id, setup, reached, entries, isHelped } = useApp(({ view, records }) => ({
    id: view.id,
    setup: view.setup,
    reached: view.splits,
    entries: records.entries,
    isHelped: view.assist !== undefined,
  }))
  const { best, bestResult, bestSegments, attempts = 0 } = useApp(yardsticksOf)
  // An attempt is in the log once it has ended or been left, though it may have been continued since.
  const isLogged = useMemo(() => entries.some((entry) => entry.id === id), [entries, id])
  const [splits, bestSplits] = [splitsOf({ setup, splits: reached }), best && splitsOf(best)]
  const isTimed = isRacedForTime(setup)
  const show = (value: number | undefined) => (value === undefined ? '–' : describeResult(setup, value))
  const segments = segmentsOf(splits)
  return (
    <>
      <table class="split-table">
        <thead>
          <tr>
            <td />
            <th>{t.sprint.split}</th>
            <th>{t.sprint.gap}</th>
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: SPLIT_COUNT }, (_, fifth) => {
            const [ours, theirs, record] = [splits.at(fifth), bestSplits?.at(fifth), bestSegments?.at(fifth)]
            const gap = ours === undefined || theirs === undefined ? undefined : ours - theirs
            const isGold =
              ours !== undefined &&
              record !== undefined &&
              (isTimed ? segments[fifth] <= record : segments[fifth] >= record)
            const share = (fifth + 1) / SPLIT_COUNT
            return (
              <tr>
                <th>{isTimed ? share * Number(setup.sprint) : t.stage.seconds(60 * share)}</th>
                <td class={isGold ? 'gold' : ours === undefined ? 'to-come' : undefined}>
                  {isGold && '★'}
                  {show(ours ?? theirs)}
                </td>
                <td class={!gap ? undefined : gap < 0 === isTimed ? 'ahead' : 'behind'}>
                  {gap !== undefined && `${gap < 0 ? '−' : gap > 0 ? '+' : '±'}${show(Math.abs(gap))}`}
                </td>
              </tr>
            )
          })}
        </tbody>
      </table>
      {/* A replay is no attempt, and has no id. */}
      {id && (
        <p class="best-try">
          <span>{t.sprint.attempt(attempts + Number(!isLogged && !isHelped))}</span>
          <b>{`${t.bar.best}: ${show(bestResult)}`}</b>
        </p>
      )}
    </>
  )
}

/** A sprint's board is studied before the start, so nothing covers it, and a remark goes under it. */
const readyCard = ({ view: { setup }, t }: State): CardWords => ({
  title: setup.sprint ? describeSprint(setup.sprint, t) : undefined,
  hint: t.prompts.ready,
  place: 'left',
})

const footer = (state: State): FooterWords =>
  state.view.phase === 'ready' && state.view.remark && !state.view.isHome
    ? { news: remarkIn(state) }
    : attemptFooter(state)

export const sprint: ModePage = {
  ...free,
  Scores: SprintScores,
  cards: {
    ...free.cards,
    ready: readyCard,
  },
  footer,
}
