// The endless and daily puzzles: their grades, and the ids that name them.
import { dayNumber } from '../../play/daily'

export const GRADES = ['easy', 'medium', 'hard'] as const
export type Grade = (typeof GRADES)[number]

/** The grade that a puzzle of that depth is nearest to. One that is below `easy` has none. */
export const gradeOf = (depth: number): Grade | undefined =>
  depth >= 9.5 ? 'hard' : depth >= 6.5 ? 'medium' : depth >= 2.5 ? 'easy' : undefined

/** All that decides a puzzle which the machine makes. A daily one has its `date`. */
export interface PuzzleOrder {
  grade: Grade
  seed: number
  date?: string
}

/** From Monday to Sunday. */
const WEEK: Grade[] = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard']

export function dailyOrder(date: string): PuzzleOrder {
  const day = dayNumber(date)
  // Day 0 was a Thursday.
  return { grade: WEEK.at((day + 3) % 7)!, seed: day, date }
}

/** The id under which its tries and its stars are kept. */
export const idOfOrder = ({ grade, seed, date }: PuzzleOrder): string =>
  date ? `daily-${date}` : `endless-${grade}-${seed}`

/** Undefined for the id of any other stage. */
export function orderOf(id: string): PuzzleOrder | undefined {
  const [, date, grade, seed] = /^daily-(\d{4}-\d\d-\d\d)$|^endless-(easy|medium|hard)-(\d+)$/.exec(id) ?? []
  return date ? dailyOrder(date) : grade ? { grade: grade as Grade, seed: Number(seed) } : undefined
}
