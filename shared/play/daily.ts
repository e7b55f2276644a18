import { chance } from '../rules/chance'
import { dealGame } from '../rules/deal'
import { changeSetup, DEFAULT_SETUP, isSameSetup, type Setup } from '../rules/setup'
import type { TwistName } from '../rules/twists'
import { exclusionIn } from '../rules/twists/exclusions'
import type { Recording } from './recording'

const DAY_MS = 86_400_000
/** The calendar goes back no further. */
export const FIRST_DAY = '2026-01-01'
const DAILY_LEVEL = 5

type DailyTwist = Exclude<TwistName, 'gravity'>

// Frozen, like the other tables here and the exclusions among these twists: days are drawn by position, so any
// change alters past days and gives two versions of the game different ones. A new twist or maze stays out of them.
// prettier-ignore
export const DAILY_TWISTS: DailyTwist[] = [
  'poison', 'portals', 'mice', 'ice', 'keys', 'mirror', 'bonus', 'dark', 'shells', 'trail', 'arrows', 'moult',
  'order', 'rush', 'lace', 'prowlers', 'crates', 'peaceful', 'echo', 'lasso', 'growing-walls', 'reverse', 'power-ups',
]
const DAILY_PLACES: Partial<Setup>[] = [
  { width: 17, height: 15 },
  { width: 17, height: 15 },
  { width: 20, height: 20 },
  { width: 20, height: 20 },
  { maze: 'pillars' },
  { maze: 'brackets' },
  { maze: 'pinwheel' },
]

type Demands = Partial<Pick<Setup, 'sprint' | 'level'> & { place: Partial<Setup> }>

/** What a twist asks of its day, in place of the usual. No two of these share a day. */
const DEMANDS: Partial<Record<TwistName, Demands>> = {
  // It has no foods to count, and fills a small board too soon.
  trail: { sprint: 'minute', level: DAILY_LEVEL - 1, place: { width: 30, height: 30 } },
  // It then ends a little above the usual speed, where a minute would end at the top one.
  rush: { sprint: 25, level: 1 },
}

/** Twins that both leave walls behind them hem each other in too soon for a day's game. */
const POOR_PAIRS: TwistName[][] = [
  ['mirror', 'trail'],
  ['mirror', 'echo'],
  ['mirror', 'moult'],
]

/** Days since 1970, for a date as YYYY-MM-DD. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS

export const dateOfDay = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10)

/** The date on the player's own calendar, as YYYY-MM-DD. */
export const localDate = (time: Date): string =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)

/** False too for a date that no calendar has, such as 30 February. */
export const isPastOrToday = (date: string, today: string): boolean =>
  date <= today && dateOfDay(dayNumber(date)) === date

const leadOn = (day: number): DailyTwist => DAILY_TWISTS.at(day % DAILY_TWISTS.length)!

/** The twist that a day is named for. Each has its turn, and is in neither of the days beside it. */
export const leadingTwist = (date: string): DailyTwist => leadOn(dayNumber(date))

const demandsOf = (twists: TwistName[]): Demands[] => twists.flatMap((twist) => DEMANDS[twist] ?? [])

const goTogether = (twists: TwistName[]): boolean =>
  !exclusionIn(twists) &&
  demandsOf(twists).length <= 1 &&
  !POOR_PAIRS.some((pair) => pair.every((twist) => twists.includes(twist)))

/** A sprint that is the same for everyone, since it depends on the date alone. */
export function dailySetup(date: string): Setup {
  const day = dayNumber(date)
  let draws = 0
  const draw = (kinds: number) => Math.floor(chance(day, 'daily', draws++) * kinds)
  const pick = <Choice>(choices: readonly Choice[]) => choices[draw(choices.length)]
  const twists = [leadOn(day)]
  const taken = [-1, 0, 1].map((offset) => leadOn(day + offset))
  for (let extras = pick([0, 1, 1, 2]); extras > 0; extras--) {
    twists.push(
      pick(DAILY_TWISTS.filter((twist) => ![...taken, ...twists].includes(twist) && goTogether([...twists, twist]))),
    )
  }
  const [demands = {}] = demandsOf(twists)
  const { sprint = pick([25, 'minute'] as const), place = pick(DAILY_PLACES), level = DAILY_LEVEL } = demands
  return changeSetup(DEFAULT_SETUP, {
    ...place,
    seed: draw(2 ** 32),
    level,
    rules: pick(['classic', 'wrap'] as const),
    foodCount: pick([1, 3, 3, 5] as const),
    twists,
    sprint,
  })
}

/** True if a game was played on that date's daily board, at whatever speed. */
function isDailyBoard({ setup, deal = 0 }: Recording, date: string): boolean {
  if (!setup.sprint || !setup.twists.includes(leadingTwist(date))) return false
  const daily = dailySetup(date)
  return isSameSetup({ ...setup, level: daily.level }, daily) && deal === dealGame(daily).deal
}

/** The date, up to `today`, on whose daily board a game was played. */
export function dailyDateOf(recording: Recording, today: string): string | undefined {
  for (let day = dayNumber(today); day >= Math.min(dayNumber(FIRST_DAY), dayNumber(today)); day--)
    if (isDailyBoard(recording, dateOfDay(day))) return dateOfDay(day)
  return undefined
}
