import type { Messages } from '../messages/en'
import { streakOn } from '../records/days'
import type { Records } from '../records/records'
import { chapterOf, puzzlesOf, type BuiltInId } from '../stages/built-in'
import { dailyOrder, gradeOf, idOfOrder, orderOf, type PuzzleOrder } from '../stages/endless/grades'
import { starCount, type Progress } from '../stages/progress'
import type { Grading } from '../stages/thread-jobs'

/** The name that an endless or daily puzzle carries in a replay or a code. */
export const nameOfOrder = ({ grade, seed, date }: PuzzleOrder, t: Messages): string =>
  date ? `${t.puzzles.daily} ${date}` : t.puzzles.numbered(t.puzzles.grades[grade], seed)

/** Where the puzzle with that id is found, such as "Ice 7". Undefined for any other stage. */
export function placeOfPuzzle(id: string, t: Messages): string | undefined {
  const [chapter, order] = [chapterOf(id), orderOf(id)]
  if (chapter) return `${t.chapters[chapter].name} ${puzzlesOf(chapter).indexOf(id as BuiltInId) + 1}`
  return order && (order.date ? t.puzzles.daily : t.puzzles.endless)
}

export function describeGrading(grading: Grading | undefined, t: Messages): string {
  if (!grading) return t.puzzles.ungraded
  const { depth, traps } = grading
  return t.puzzles.graded(t.puzzles.grades[gradeOf(depth) ?? 'gentle'], depth.toFixed(1), traps)
}

/** One line to paste to friends, which gives nothing of the solution away. Undefined until the puzzle is solved. */
export function puzzleResultLine(
  date: string,
  progress: Progress,
  days: Records['days'],
  today: string,
  t: Messages,
): string | undefined {
  const order = dailyOrder(date)
  const best = progress[idOfOrder(order)]
  if (!best) return undefined
  return [
    `${t.appName} ${date}`,
    t.puzzles.daily,
    t.puzzles.grades[order.grade],
    `${'⭐'.repeat(starCount(best))} ${t.stage.steps(best.steps)}`,
    best.help && t.stage.helps[best.help],
    date === today && t.daily.streak(streakOn(days, today)),
  ]
    .filter(Boolean)
    .join(' · ')
}
