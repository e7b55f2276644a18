// How the daily puzzle counts for the streak.
import { dateOfDay, dayNumber } from '../../play/daily'
import { mergeDays } from '../../records/days'
import type { Day, Records } from '../../records/records'
import type { Progress } from '../progress'
import { dailyOrder, idOfOrder } from './grades'

const withDay = (records: Records, date: string, day: Partial<Day>): Records => ({
  ...records,
  days: mergeDays(records.days, [[date, { best: 0, ate: false, ...day }]]),
})

export const withPuzzleOpened = (records: Records, today: string): Records =>
  Object.hasOwn(records.days, today) && records.days[today].isPuzzleOpened
    ? records
    : withDay(records, today, { isPuzzleOpened: true })

/** Counts today's puzzle and yesterday's, if it was opened on its date and has been solved. Gives `records` itself if they know that. */
export function withPuzzleDays(records: Records, progress: Progress, today: string): Records {
  return [dateOfDay(dayNumber(today) - 1), today].reduce((records, date) => {
    const day = records.days[date] as Day | undefined
    const counts = day?.isPuzzleOpened && !day.ate && progress[idOfOrder(dailyOrder(date))]
    return counts ? withDay(records, date, { ate: true }) : records
  }, records)
}
