import type { Records } from '../formats/records'
import { dayNumber } from '../play/daily'

/** A streak lives through the day after its last game. */
export function dailyStanding({ daily }: Records, today: string): { best: number; streak: number } {
  const daysSince = daily ? dayNumber(today) - dayNumber(daily.date) : Infinity
  return { best: daily && daysSince === 0 ? daily.best : 0, streak: daily && daysSince <= 1 ? daily.streak : 0 }
}

export function afterDailyGame(records: Records, date: string, score: number): Records['daily'] {
  if (records.daily && date < records.daily.date) return records.daily
  const { best, streak } = dailyStanding(records, date)
  return { date, best: Math.max(best, score), streak: streak + Number(records.daily?.date !== date) }
}
