import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { finish } from '../rules/job'
import { isValidSetup } from '../rules/valid-setup'
import { DAILY_TWISTS, dailySetup, dateOfDay, dayNumber, FIRST_DAY } from './daily'
import { botsBest, findMedalTargets, medalOf } from './medal-targets'

const days = Array.from({ length: 1000 }, (_, day) => dailySetup(dateOfDay(dayNumber('2027-01-01') + day)))

test('every day is valid, has a goal and one to three twists, and differs from the day before', () => {
  expect(days.filter((setup) => !isValidSetup(setup) || !setup.sprint || setup.twists.length > 3)).toEqual([])
  expect(days.filter(({ twists }, day) => days[day - 1]?.twists.includes(twists[0]))).toEqual([])
  expect(new Set(days.flatMap(({ twists }) => twists))).toEqual(new Set(DAILY_TWISTS))
})

test('the first ten years of days are as released: if this fails, undo the change and keep the hash', () => {
  const games = Array.from({ length: 3653 }, (_, day) => {
    const setup = dailySetup(dateOfDay(dayNumber(FIRST_DAY) + day))
    const { rules, width, height, level, seed, foodCount, maze, twists, sprint } = setup
    return [rules, width, height, level, seed, foodCount, maze, twists, sprint]
  })
  expect(createHash('sha256').update(JSON.stringify(games)).digest('hex').slice(0, 16)).toBe('bc7f6e9acd5cf7d8')
})

test('a day with Rush is 25 foods from level 1, so it stays below the top speed', () => {
  const goals = days
    .filter(({ twists }) => twists.includes('rush'))
    .map(({ sprint, level }) => `${sprint} from ${level}`)
  expect(new Set(goals)).toEqual(new Set(['25 from 1']))
})

test('a date gives the same game and the same marks on every machine', () => {
  expect(days[0]).toMatchObject({ rules: 'wrap', twists: ['keys', 'dark'], sprint: 25 })
  expect(finish(findMedalTargets(days[0]))).toEqual({ bronze: 137_000, silver: 91_000, gold: 69_000, bot: 56_850 })
})

test('each twist’s day is won by the bot, with gold', () => {
  for (const setup of days.slice(0, DAILY_TWISTS.length)) {
    const game = finish(botsBest(setup))
    expect([game.outcome, medalOf(game, finish(findMedalTargets(setup)))]).toEqual([{ type: 'won' }, 'gold'])
  }
})

test.each([
  { ...dailySetup('2026-08-21'), twists: ['trail', 'growing-walls'] },
  dailySetup('2027-02-11'),
  dailySetup('2028-06-18'),
])('with $twists the bot finds its way out of a long dead end', (setup) => {
  expect(finish(botsBest(setup)).outcome).toEqual({ type: 'won' })
})
