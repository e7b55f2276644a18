import { expect, test } from 'vitest'
import { NO_RECORDS } from '../formats/records'
import { changeSetup, DEFAULT_SETUP } from '../rules/setup'
import { enterGame } from './enter'
import { medalFor } from './medals'
import { dailyStanding } from './streak'
import { bestOf, tablesOf } from './tables'

const PLAIN = {
  setup: DEFAULT_SETUP,
  slowestLevel: 4,
  score: 10,
  length: 11,
  meals: 1,
  playMs: 1000,
  won: false,
  endedAt: 0,
}
const after = (...games) =>
  games.map((game, index) => ({ ...PLAIN, id: `g${index}`, ...game })).reduce(enterGame, NO_RECORDS)

test('each top ten and the last 20 games are kept, and the totals count them all', () => {
  const records = after(...Array.from({ length: 50 }, (_, index) => ({ score: 100 - index })))
  expect([...tablesOf(records.entries).values()][0].map((entry) => entry.score)).toEqual([
    100, 99, 98, 97, 96, 95, 94, 93, 92, 91,
  ])
  expect(records.entries).toHaveLength(30)
  expect(records.totals).toEqual({ games: 50, meals: 50, playMs: 50_000, wins: 0 })
})

test.each([
  ['an equal score', {}],
  ['a slower game', { score: 99, slowestLevel: 3 }],
  ['another board', { score: 99, setup: { ...DEFAULT_SETUP, height: 20 } }],
  ['other rules', { score: 99, setup: { ...DEFAULT_SETUP, rules: 'wrap' } }],
  ['a twist', { score: 99, setup: { ...DEFAULT_SETUP, twists: ['bonus'] } }],
  ['more foods', { score: 99, setup: { ...DEFAULT_SETUP, foodCount: 3 } }],
  ['a maze', { score: 99, setup: { ...DEFAULT_SETUP, maze: 'rings' } }],
  ['a game with no food', { score: 99, meals: 0 }],
  ['practice', { score: 99, assist: 'practice' }],
])('%s does not take the record', (_, game) => {
  expect(bestOf(after({}, game), PLAIN)?.id).toBe('g0')
})

test('the streak counts days in a row, and lasts through the next day', () => {
  const records = after(
    { daily: '2026-12-20' },
    { daily: '2026-12-31' },
    { daily: '2027-01-01', score: 30 },
    { daily: '2027-01-01' },
  )
  expect(dailyStanding(records, '2027-01-01')).toEqual({ best: 30, streak: 2 })
  expect(dailyStanding(records, '2027-01-02')).toEqual({ best: 0, streak: 2 })
  expect(dailyStanding(records, '2027-01-03')).toEqual({ best: 0, streak: 0 })
})

test('a maze’s medal goes by the greatest length, which practice and peaceful games do not set', () => {
  const setup = changeSetup(DEFAULT_SETUP, { maze: 'pillars' })
  const peaceful = { ...setup, twists: ['peaceful'] }
  const { mazeLengths } = after(
    { setup, length: 41 },
    { setup },
    { setup, length: 99, assist: 'practice' },
    { setup: peaceful, length: 99 },
  )
  expect(mazeLengths).toEqual({ pillars: 41 })
  expect([19, 20, 41, 70].map((length) => medalFor('pillars', length))).toEqual([undefined, 'bronze', 'silver', 'gold'])
})
