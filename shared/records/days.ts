import { dateOfDay, dayNumber } from '../play/daily'
import type { Day, Records } from './records'

type Days = Records['days']

/** Each date with the better of what the two say of it. */
export function mergeDays(days: Days, more: Iterable<[date: string, day: Day]>): Days {
  const merged = { ...days }
  for (const [date, { best, ate }] of more) {
    const known: Day | undefined = merged[date]
    merged[date] = { best: Math.max(best, known?.best ?? 0), ate: ate || Boolean(known?.ate) }
  }
  return merged
}

/** The days in a row up to today. Today itself may be still to come, and dates after it make no difference. */
export function streakOn(days: Days, today: string): number {
  const ateOn = (day: number) => days[dateOfDay(day)]?.ate
  const last = dayNumber(today) - Number(!days[today]?.ate)
  let streak = 0
  while (ateOn(last - streak)) streak++
  return streak
}
