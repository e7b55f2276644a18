import { dateOfDay, dayNumber } from '../play/daily'
import { measureOf } from '../play/measure'
import { MEDALS } from '../rules/mazes/maze'
import type { Day, Entry, Records } from './records'
import { isOwnGame } from './tables'

type Days = Records['days']

/** Merges day records, keeping each date's best score, time and medal. */
export function mergeDays(days: Days, more: Iterable<[date: string, day: Day]>): Days {
  const merged = { ...days }
  for (const [date, day] of more) {
    const both: Day[] = [day, merged[date] ?? day]
    const bestMs = Math.min(...both.map(({ bestMs }) => bestMs ?? Infinity))
    const medal = MEDALS.findLast((medal) => both.some((day) => day.medal === medal))
    const attempts = Math.max(...both.map(({ attempts = 0 }) => attempts))
    merged[date] = {
      best: Math.max(...both.map(({ best }) => best)),
      ate: both.some(({ ate }) => ate),
      ...(bestMs < Infinity && { bestMs }),
      ...(medal && { medal }),
      ...(attempts > 0 && { attempts }),
      ...(both.some(({ isPuzzleOpened }) => isPuzzleOpened) && { isPuzzleOpened: true }),
    }
  }
  return merged
}

/** The day records of the daily games in `games`. `countsForStreak` is for games known only from their replays. */
export const daysIn = (games: Entry[], countsForStreak = false): [string, Day][] =>
  games.flatMap((game): [string, Day][] => {
    const { daily, score, won, medal, isLate } = game
    if (!daily || game.meals === 0 || !isOwnGame(game)) return []
    const ate = countsForStreak && !isLate
    // A snake that waits keeps the streak, but its result is in a table of its own.
    if (game.waits) return [[daily, { best: 0, ate }]]
    const { fields, hasResult } = measureOf(game.setup)
    const day: Day = { best: score, ate, medal }
    if (hasResult(won)) day[fields.day] = game[fields.entry]
    return [[daily, day]]
  })

/** The days in a row up to today. Today itself may be still to come, and dates after it make no difference. */
export function streakOn(days: Days, today: string): number {
  const ateOn = (day: number) => days[dateOfDay(day)]?.ate
  const last = dayNumber(today) - Number(!days[today]?.ate)
  let streak = 0
  while (ateOn(last - streak)) streak++
  return streak
}
