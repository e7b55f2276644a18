import type { Messages } from '../messages/en'
import { dailySetup, leadingTwist } from '../play/daily'
import { measureOf } from '../play/measure'
import { streakOn } from '../records/days'
import type { Day, Records } from '../records/records'
import type { Medal } from '../rules/mazes/maze'

export const nameOfDaily = (date: string, t: Messages): string => t.dailyNames[leadingTwist(date)]

const EMOJI: Record<Medal, string> = { bronze: '🥉', silver: '🥈', gold: '🥇' }

export function describeDay(date: string, day: Day | undefined, t: Messages): string | undefined {
  const { fields, formatWithUnit } = measureOf(dailySetup(date))
  const result = day?.[fields.day]
  return result ? formatWithUnit(result, t.sprint) : undefined
}

/** One line to paste to friends. Undefined while there is no result. */
export function dailyResultLine(date: string, days: Records['days'], today: string, t: Messages): string | undefined {
  const day: Day | undefined = days[date]
  const result = describeDay(date, day, t)
  const streak = date === today && t.daily.streak(streakOn(days, today))
  return (
    result &&
    [`${t.appName} ${date}`, nameOfDaily(date, t), `${day?.medal ? `${EMOJI[day.medal]} ` : ''}${result}`, streak]
      .filter(Boolean)
      .join(' · ')
  )
}
