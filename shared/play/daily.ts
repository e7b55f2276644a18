import { chance } from '../rules/chance'
import { dealGame } from '../rules/deal'
import { changeSetup, DEFAULT_SETUP, isSameSetup, type Setup } from '../rules/setup'
import type { TwistName } from '../rules/twists'
import type { Recording } from './recording'

export const DAILY_LEVEL = 5
// Listed here, so that adding a maze or a twist does not give two versions of the game different days.
const DAILY_MAZES: Setup['maze'][] = [
  null,
  null,
  null,
  'pillars',
  'brackets',
  'courtyard',
  'pinwheel',
  'grove',
  'rooms',
  'rings',
  'switchback',
]
/** Not rush, for the level is fixed, and not peaceful, which never ends. */
const DAILY_TWISTS: TwistName[] = ['bonus', 'portals', 'growing-walls']
const DAY_MS = 86_400_000

/** Days since 1970, for a date as YYYY-MM-DD. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS

export const dateOfDay = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10)

/** The date on the player's own calendar, as YYYY-MM-DD. */
export const localDate = (time: Date): string =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)

/** The same for everyone, since it depends on the date alone. */
export function dailySetup(date: string): Setup {
  let draws = 0
  const draw = (kinds: number) => Math.floor(chance(dayNumber(date), 'daily', draws++) * kinds)
  const pick = <Choice>(choices: readonly Choice[]) => choices[draw(choices.length)]
  const seed = draw(2 ** 32)
  const side = pick([20, 30])
  const plain = {
    ...DEFAULT_SETUP,
    seed,
    level: DAILY_LEVEL,
    rules: pick(['classic', 'wrap'] as const),
    width: side,
    height: side,
  }
  return changeSetup(plain, {
    maze: pick(DAILY_MAZES),
    foodCount: pick([1, 1, 3, 5] as const),
    twists: DAILY_TWISTS.filter(() => draw(3) === 0),
  })
}

/** Whether a game was played on that date's daily board, at whatever speed. */
export function isDailyBoard({ setup, deal = 0 }: Recording, date: string): boolean {
  const daily = dailySetup(date)
  return isSameSetup({ ...setup, level: DAILY_LEVEL }, daily) && deal === dealGame(daily).deal
}
