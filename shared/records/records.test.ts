import { expect, test } from 'vitest'
import { dice } from '../../tests/support/dice'
import { dateOfDay, dayNumber } from '../play/daily'
import { changeSetup, DEFAULT_SETUP } from '../rules/setup'
import { streakOn } from './days'
import { enterGames } from './enter'
import { mergeRecords, restored } from './heal'
import { medalFor } from './medals'
import { NO_RECORDS } from './records'
import { recentOf, tableOf, tablesOf } from './tables'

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
  games.reduce(
    (records, game, index) => enterGames(records, [{ ...PLAIN, id: `g${index}`, endedAt: index, ...game }]),
    NO_RECORDS,
  )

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
  expect(tableOf(after({}, game), PLAIN)[0].id).toBe('g0')
})

test('a match takes one of the last 20 places, however many rounds it has', () => {
  const round = { setup: { ...DEFAULT_SETUP, players: ['human', 'weak'] }, match: 'm' }
  const { entries } = after(...Array(19).fill({ meals: 0 }), ...Array(9).fill(round))
  expect([entries.length, recentOf(entries).length]).toEqual([28, 20])
})

test('entering games one by one or all at once gives the same records, and drops just what has no place', () => {
  const { below } = dice(1)
  const games = Array.from({ length: 400 }, (_, index) => ({
    ...PLAIN,
    id: `g${index}`,
    endedAt: index,
    score: below(50),
    slowestLevel: 1 + below(5),
  }))
  const records = enterGames(NO_RECORDS, games)
  expect(after(...games)).toEqual(records)
  expect(new Set(records.entries)).toEqual(new Set([...tablesOf(games).values(), ...recentOf(games)].flat()))
})

test('the streak counts days in a row, lasts through the next day, and takes no notice of a day that is ahead', () => {
  const run = Array.from({ length: 40 }, (_, back) => dateOfDay(dayNumber('2027-01-01') - back))
  const days = Object.fromEntries(['2026-10-01', ...run, '2027-03-01'].map((date) => [date, { best: 1, ate: true }]))
  expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => streakOn(days, today))).toEqual([40, 40, 0])
})

test('records merged with any earlier state of themselves stay as they are', () => {
  const { below } = dice(2)
  const games = Array.from({ length: 80 }, () => ({ score: below(50) }))
  const latest = after(...games)
  for (let count = 0; count <= games.length; count += 8) {
    const earlier = after(...games.slice(0, count))
    expect([mergeRecords(earlier, latest), mergeRecords(latest, earlier)]).toEqual([latest, latest])
  }
})

test('records that went two ways are merged to hold the games of both, in their order', () => {
  const [a, b, c, d] = [{ id: 'a' }, { id: 'b', endedAt: 5 }, { id: 'c', endedAt: 6 }, { id: 'd', endedAt: 7 }]
  expect(mergeRecords(after(a, b, d), after(a, c))).toEqual(after(a, b, c, d))
})

test('what is brought back after a clearing joins what has been played since', () => {
  const games = Array.from({ length: 80 }, (_, index) => ({
    ...PLAIN,
    id: `g${index}`,
    endedAt: index,
    score: 200 - index,
  }))
  const [former, since] = [games.slice(0, 40), games.slice(40)].map((games) => enterGames(NO_RECORDS, games))
  expect(restored(former, since)).toEqual(enterGames(NO_RECORDS, games))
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

test('what is brought back keeps its sprints’ best legs and attempts, however many attempts came since', () => {
  const attempt = (index, splits) => ({
    ...PLAIN,
    id: `g${index}`,
    setup: { ...DEFAULT_SETUP, sprint: 25 as const },
    splits,
  })
  const former = enterGames(NO_RECORDS, [attempt('a', [1000, 9000, 9500]), attempt('b', [])])
  const since = Array.from({ length: 25 }, (_, index) => attempt(index, [3000, 5000 + 10 * index])).reduce(
    (records, game) => enterGames(records, [game]),
    NO_RECORDS,
  )
  expect(Object.values(restored(former, since).sprints)).toEqual([{ attempts: 27, segments: [1000, 2000, 500] }])
})
