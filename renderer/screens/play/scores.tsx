import { medalMaze, nextMedal } from '../../../shared/records/medals'
import { MAZES } from '../../../shared/rules/mazes'
import type { Medal } from '../../../shared/rules/mazes/maze'
import { clockTime, dayLabel } from '../../../shared/wording/names'
import { Stat } from '../../widgets/stat'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'

/** What the score is measured against. */
function yardstickOf({ view, records, language, t }: State): {
  name: string
  value: number | string
  isBeaten?: boolean
} {
  const { replay, ghost, daily, standing } = view
  const [{ score, meals }] = view.snakes
  if (replay) return { name: t.replay.finalScore, value: replay.finalScore }
  if (ghost) {
    const isRunning = ghost.snake && view.steps > 0 && view.phase !== 'over'
    const name = ghost.assist ? t.assists[ghost.assist] : t.bar.ghost
    return { name: isRunning ? t.bar.ghostSoFar(ghost.score) : name, value: ghost.finalScore }
  }
  if (daily) {
    const best = Math.max(records.days[daily]?.best ?? 0, meals > 0 && !view.assist ? score : 0)
    return { name: t.daily.bestOn(dayLabel(daily, language)), value: best || '–' }
  }
  const { level, best, isRecord } = standing!
  return {
    name: level === view.level ? t.bar.best : t.bar.bestAt(level),
    value: best || '–',
    isBeaten: isRecord && level === view.slowestLevel,
  }
}

/** A lone snake's score, its yardstick, its length and its time. */
export function Scores() {
  const t = useMessages()
  const { score, length, assist } = useApp(({ view: { snakes, assist } }) => ({
    score: snakes[0].score,
    length: snakes[0].cells.length,
    assist,
  }))
  const { name, value, isBeaten } = useApp(yardstickOf)
  return (
    <div class="scores">
      <Stat class="score" name={assist ? t.assists[assist] : t.bar.score} value={score} />
      <Stat class={isBeaten ? 'yardstick shining' : 'yardstick'} name={name} value={value} />
      <Stat name={t.records.length} value={length} />
      <PlayTime />
      <NextGoal />
    </div>
  )
}

function PlayTime() {
  return <Stat name={useMessages().records.time} value={useApp(({ view }) => clockTime(view.playMs))} />
}

/** The next medal where there is one to play for, and else the best score. */
function goalOf({
  view,
  records,
  t,
}: State): { name: string; value: number; target: number; medal?: Medal } | undefined {
  if (view.replay || view.assist) return undefined
  const [{ score, cells, greatestLength }] = view.snakes
  const maze = medalMaze(view)
  const medal = maze && nextMedal(maze, Math.max(greatestLength, records.mazeLengths[maze] ?? 0))
  if (medal) return { name: t.medalNames[medal], value: cells.length, target: MAZES[maze].medals[medal], medal }
  const best = view.ghost?.finalScore ?? (view.daily ? records.days[view.daily]?.best : view.standing?.best)
  return best && best > score ? { name: t.bar.toGo, value: score, target: best } : undefined
}

function NextGoal() {
  const goal = useApp(goalOf)
  if (!goal) return null
  const { name, value, target, medal } = goal
  return (
    <label class="goal" style={{ '--metal': `var(--${medal ? `${medal}Medal` : 'accent'})` }}>
      <span>{name}</span>
      <b>{medal ? `${value}/${target}` : target - value}</b>
      <progress max={target} value={value} />
    </label>
  )
}

/** In a race: how far ahead the player was at so many foods. */
export function Splits() {
  const { splits, language, t } = useApp(({ view, language, t }) => ({ splits: view.ghost?.splits, language, t }))
  if (!splits?.length) return null
  function verdictOf(aheadMs?: number): string {
    if (!aheadMs) return aheadMs === 0 ? t.splits.level : t.splits.beyond
    const seconds = (Math.abs(aheadMs) / 1000).toLocaleString(language, {
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    })
    return t.splits[aheadMs < 0 ? 'behind' : 'ahead'](seconds)
  }
  return (
    <ul class="splits">
      {splits.map(({ foods, aheadMs }) => (
        <li class={aheadMs !== undefined && aheadMs < 0 ? undefined : 'ahead'}>
          <span>{t.setup.foodCount(foods)}</span> {verdictOf(aheadMs)}
        </li>
      ))}
    </ul>
  )
}
