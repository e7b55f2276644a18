import { expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'
import { dailySetup } from '../play/daily'
import { streakOn } from '../records/days'

const streak = (game) => streakOn(game.records.days, game.today)

test('the daily game has a fixed level, is tried again until the day ends, and leaves the player’s setup alone', () => {
  const game = drive({ width: 12 })
  const setup = dailySetup('2027-01-01')
  game.send('playDaily')
  game.send('changeSpeed', { by: -1 })
  game.send('playAgain')
  expect(game.view).toMatchObject({ setup, level: 5, daily: '2027-01-01' })
  game.today = '2027-01-02'
  game.send('playAgain')
  expect(game.view.daily).toBe('2027-01-02')
  game.send('newGame')
  expect(game.view).toMatchObject({ width: 12, level: 4, daily: undefined })
  expect(dailySetup('2027-01-02').seed).not.toBe(setup.seed)
})

test('a day counts at the moment that a daily food is eaten on it, whichever day’s game that is', () => {
  const game = drive()
  game.send('playDaily')
  game.eat()
  expect(streak(game)).toBe(1)
  game.today = '2027-01-02'
  game.eat()
  const { score } = game.view.snakes[0]
  game.today = '2027-01-03'
  game.send('playDaily')
  expect(streak(game)).toBe(2)
  game.eat()
  expect(streak(game)).toBe(3)
  expect(game.records.days).toMatchObject({ '2027-01-01': { best: score }, '2027-01-02': { best: 0 } })
})

test('food that the autopilot or practice eats keeps no streak, and takes none away', () => {
  const game = drive()
  game.send('playDaily')
  game.eat(2)
  const { score } = game.view.snakes[0]
  game.today = '2027-01-02'
  game.send('toggleAutopilot')
  game.tick(200)
  game.send('playAgain')
  expect(game.records.days).toEqual({ '2027-01-01': { best: score, ate: true, attempts: 1 } })
})

test.each([
  ['on today’s board at its speed counts', '2027-01-01', 5, true],
  ['at another speed does not count', '2027-01-01', 6, false],
  ['on an earlier day’s board, which keeps no streak, counts', '2027-03-02', 5, true],
])('a race %s for the daily best', async (_, today, level, counts) => {
  const game = drive()
  game.send('playDaily')
  game.eat()
  const { id, snakes } = game.view
  game.send('newGame')
  game.today = today
  await game.load('race', { id })
  game.send('setLevel', { level })
  game.eat(4)
  const { score } = game.view.snakes[0]
  game.send('newGame')
  expect(game.records.days).toMatchObject({ '2027-01-01': { best: counts ? score : snakes[0].score, ate: true } })
})

test('a gold time in a race on an earlier day’s board reaches the calendar', async () => {
  const game = drive()
  game.send('playDaily')
  game.eat(2)
  const { id } = game.view
  game.send('playAgain')
  game.today = '2027-01-05'
  await game.load('race', { id })
  game.eat(25)
  expect(game.view).toMatchObject({ daily: '2027-01-01', isLate: true })
  expect(game.records.days).toEqual({ '2027-01-01': expect.objectContaining({ medal: 'gold' }) })
})

test('the view follows the date, and a daily game that was opened before midnight is not late', () => {
  const game = drive()
  game.send('playDaily')
  game.today = '2027-01-02'
  expect(game.view).toMatchObject({ today: '2027-01-02', daily: '2027-01-01', isLate: undefined })
})

test('the attempts at a day are counted, and the best of them in a row runs beside the next', () => {
  const game = drive()
  game.send('playDaily')
  game.eat(100)
  const { playMs, snakes } = game.view
  game.send('playAgain')
  game.crash()
  game.send('playAgain')
  expect(game.view).toMatchObject({ mode: { type: 'daily' }, ghost: { finalMs: playMs, finalScore: snakes[0].score } })
  expect(game.records.days['2027-01-01'].attempts).toBe(2)
  game.today = '2027-01-02'
  game.send('playAgain')
  expect(game.view.ghost).toBeUndefined()
})

test('the records note a race and a pause, and New Game in a sprint’s race is its next attempt', async () => {
  const game = drive({ seed: 1, sprint: 25 })
  game.eat(25)
  await game.load('race')
  game.eat(2)
  game.send('pause')
  game.now += 5000
  game.eat(23)
  expect(game.records.entries.map(({ isRace, wasPaused }) => [isRace, wasPaused])).toEqual([
    [undefined, undefined],
    [true, true],
  ])
  game.send('nextGame')
  expect(game.view).toMatchObject({ mode: { type: 'race' }, steps: 0 })
})
