import { chance } from '../rules/chance'
import { RULES } from '../rules/modes'
import { DEFAULT_SETUP, type Setup } from '../rules/setup'

const DAILY_LEVEL = 5
const DAY_MS = 86_400_000

/** Days since 1970, for a date as YYYY-MM-DD. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS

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
  return { ...DEFAULT_SETUP, seed, level: DAILY_LEVEL, rules: pick(RULES), width: side, height: side }
}
