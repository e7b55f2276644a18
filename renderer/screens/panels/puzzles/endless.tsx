import { GRADES, orderOf, type Grade } from '../../../../shared/stages/endless/grades'
import { focusUnderPointer } from '../../../input/spatial-focus'
import { send } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { GradeArt } from '../../../widgets/grade-art'
import { Icon } from '../../../widgets/icon'
import { DailyPuzzle, useIsBegun } from './daily-puzzle'

function isOfGrade(id: string, grade: Grade): boolean {
  const order = orderOf(id)
  return order?.grade === grade && !order.date
}

export function EndlessPuzzles() {
  const t = useMessages()
  const today = useApp(({ view }) => view.today)
  return (
    <div class="endless" role="tabpanel" aria-label={t.puzzles.endless}>
      <p class="hint">{t.puzzles.endlessLine}</p>
      {GRADES.map((grade) => (
        <GradeCard grade={grade} />
      ))}
      <DailyPuzzle date={today} />
    </div>
  )
}

function GradeCard({ grade }: { grade: Grade }) {
  const t = useMessages()
  const solved = useApp(({ progress }) => Object.keys(progress).filter((id) => isOfGrade(id, grade)).length)
  const isBegun = useIsBegun((id) => isOfGrade(id, grade))
  const isLatest = useApp(({ view: { trial } }) => ((trial && orderOf(trial.id)?.grade) ?? 'easy') === grade)
  return (
    <button
      class="grade"
      autofocus={isLatest}
      onPointerMove={focusUnderPointer}
      onClick={() => send({ type: 'playPuzzle', grade })}
    >
      <GradeArt grade={grade} />
      <h3>{t.puzzles.grades[grade]}</h3>
      <small>{t.puzzles.gradeLines[grade]}</small>
      <b>{t.puzzles.solved(solved)}</b>
      <span class="go">
        <Icon name="play" />
        {isBegun ? t.shelf.continue : t.puzzles.another}
      </span>
    </button>
  )
}
