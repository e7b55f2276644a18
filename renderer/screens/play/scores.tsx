import { medalMaze } from '../../../shared/records/medals'
import { dailyStanding } from '../../../shared/records/streak'
import { MAZES } from '../../../shared/rules/mazes'
import { MEDALS } from '../../../shared/rules/mazes/maze'
import { Stat } from '../../controls/stat'
import { useAppState } from '../../state/store'

/** The score, and what it is measured against. */
export function Scores() {
  const { view, standing, records, t } = useAppState()
  const { replay, ghost, daily, assist } = view

  const maze = replay ? undefined : medalMaze(view)
  const { length } = view.snakes[0].cells
  const nextMedal = maze && MEDALS.find((medal) => length < MAZES[maze].medals[medal])

  function yardstick() {
    if (replay) return <Stat name={t.replay.finalScore} value={replay.finalScore} />
    if (ghost) return <Stat name={t.bar.ghost} value={ghost.score} />
    if (daily) return <Stat name={t.daily.best} value={dailyStanding(records, daily).best || '–'} />
    return <Stat name={t.bar.best} value={standing.best || '–'} shining={standing.isRecord} />
  }

  return (
    <div class="scores">
      <Stat name={assist ? t.assists[assist] : t.bar.score} value={view.snakes[0].score} />
      {yardstick()}
      {nextMedal && <Stat name={t.medalNames[nextMedal]} value={`${length}/${MAZES[maze].medals[nextMedal]}`} />}
    </div>
  )
}
