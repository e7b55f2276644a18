import type { Medal } from '../rules/mazes/maze'
import { isRacedForTime, type Setup } from '../rules/setup'

/** As m:ss, or h:mm:ss. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000)
  const [hours, ...rest] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
  return (hours > 0 ? [hours, ...rest] : rest).map((part, index) => String(part).padStart(index ? 2 : 1, '0')).join(':')
}

/** To the hundredth: s.hh, or m:ss.hh. */
export function sprintTime(ms: number): string {
  const hundredths = String(Math.floor(ms / 10) % 100).padStart(2, '0')
  return `${ms < 60_000 ? Math.floor(ms / 1000) : clockTime(ms)}.${hundredths}`
}

const POINTS = {
  /** The fields that hold the unrounded result, in a game's entry and in a day's record. */
  fields: { entry: 'score', day: 'best' } as { entry: 'score' | 'playMs'; day: 'best' | 'bestMs' },
  /** 1 if more is better, -1 if less is. */
  sign: 1,
  best: Math.max,
  hasResult: (() => true) as (won: boolean) => boolean,
  /** Results are ranked as they are shown, so two that look equal are equal. */
  round: (result: number) => result,
  /** The result that earns a daily medal, given the strong bot's. */
  target: (bot: number, medal: Medal) => Math.ceil(bot * { bronze: 0.3, silver: 0.55, gold: 0.8 }[medal]),
  format: (result: number) => String(result),
  formatWithUnit: (result: number, units: { points: (count: number) => string }) => units.points(result),
  formatPlayTime: clockTime,
}

/** How a game's result is measured: in points, or in ms to the goal. */
export type Measure = typeof POINTS

const TIME: Measure = {
  fields: { entry: 'playMs', day: 'bestMs' },
  sign: -1,
  best: Math.min,
  hasResult: (won) => won,
  round: (ms) => ms - (ms % 10),
  target: (ms, medal) => 1000 * Math.ceil((ms * { bronze: 2.4, silver: 1.6, gold: 1.2 }[medal]) / 1000),
  format: sprintTime,
  formatWithUnit: sprintTime,
  formatPlayTime: sprintTime,
}

export const measureOf = (setup: Setup): Measure => (isRacedForTime(setup) ? TIME : POINTS)
