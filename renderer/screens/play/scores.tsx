import { medalMaze, nextMedal } from '../../../shared/records/medals'
import { MAZES } from '../../../shared/rules/mazes'
import { dayLabel } from '../../../shared/wording/names'
import { Stat } from '../../controls/stat'
import { useAppState } from '../../state/store'

/** The score, and what it is measured against. */
export function Scores() {
  const { view, records, t } = useAppState()
  const maze = view.replay ? undefined : medalMaze(view)
  const { length } = view.snakes[0].cells
  const medal = maze && nextMedal(maze, Math.max(length, records.mazeLengths[maze] ?? 0))
  return (
    <div class="scores">
      <Stat name={view.assist ? t.assists[view.assist] : t.bar.score} value={view.snakes[0].score} />
      <Yardstick />
      {medal && <Stat name={t.medalNames[medal]} value={`${length}/${MAZES[maze].medals[medal]}`} />}
    </div>
  )
}

function Yardstick() {
  const { view, records, t, language } = useAppState()
  const { replay, ghost, daily, standing } = view
  if (replay) return <Stat name={t.replay.finalScore} value={replay.finalScore} />
  if (ghost) {
    const isRunning = ghost.snake && view.steps > 0 && view.phase !== 'over'
    return <Stat name={isRunning ? t.bar.ghostSoFar(ghost.score) : t.bar.ghost} value={ghost.finalScore} />
  }
  if (daily) {
    const best = Math.max(
      records.days[daily]?.best ?? 0,
      view.snakes[0].meals > 0 && !view.assist ? view.snakes[0].score : 0,
    )
    return <Stat name={t.daily.bestOn(dayLabel(daily, language))} value={best || '–'} />
  }
  const { level, best, isRecord } = standing!
  const name = level === view.level ? t.bar.best : t.bar.bestAt(level)
  return <Stat name={name} value={best || '–'} shining={isRecord && level === view.slowestLevel} />
}
