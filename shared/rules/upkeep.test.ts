import { expect, test } from 'vitest'
import { expectMoves } from '../../tests/support/before-after'
import { botRun } from '../../tests/support/recordings'
import { createGame } from './create-game'
import { allItems } from './game'
import { DEFAULT_SETUP } from './setup'
import { step } from './step'
import { CLOCK_TWISTS } from './twists'
import { foodTimeoutOf } from './upkeep'

test('once half the board is covered, what hinders leaves it, and what is built stays', () => {
  const { events } = expectMoves(
    'R',
    `
    aaaaA*  aaaaaA
    p~h%..  ...%.*`,
    { twists: ['moult'] },
  )
  expect(events.at(-1)).toEqual({ type: 'cleared' })
})

test('a food that nobody has been able to eat for long is served anew, with a new key', () => {
  const game = createGame({
    ...DEFAULT_SETUP,
    rules: 'wrap',
    width: 12,
    height: 12,
    twists: ['keys', 'peaceful'],
    seed: 3,
  })
  const [food] = game.foods
  for (let steps = foodTimeoutOf(game); steps > 0; steps--) step(game, ['right'])
  expect([game.meals, game.foodsServed, game.foods.includes(food)]).toEqual([0, 2, false])
  expect(
    allItems(game)
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(['cage', 'key'])
})

// These leave walls on the board, or no food, and have tests of their own.
const FILLED_OTHERWISE = ['portals', 'growing-walls', 'trail', 'mirror']

test.each(CLOCK_TWISTS.filter((twist) => !FILLED_OTHERWISE.includes(twist)))('a game with %s can be won', (twist) => {
  const wins = (seed) =>
    botRun({ rules: 'wrap', width: 6, height: 6, twists: [twist], seed }, 1500).game.outcome?.type === 'won'
  expect([...Array(400).keys()].some(wins)).toBe(true)
})

test('twins win by covering the board between them', () => {
  const { game } = expectMoves(
    'R',
    `
    aaA*  aaaA
    .Bbb  Bbbb`,
    { twins: true },
  )
  expect(game.outcome).toEqual({ type: 'won' })
})
