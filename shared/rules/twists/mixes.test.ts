import { expect, test } from 'vitest'
import { ALL_PAIRS, ALLOWED_PAIRS, setupWith, someTwists, tryTwists } from '../../../tests/support/twist-trials'
import { dealGame } from '../deal'
import { step } from '../step'
import { CLOCK_TWISTS } from '.'

test('at most a tenth of the pairs are excluded', () => {
  expect(ALLOWED_PAIRS.length / ALL_PAIRS.length).toBeGreaterThanOrEqual(0.9)
})

test.each([
  ['every allowed pair', ALLOWED_PAIRS],
  ['sets of up to six', Array.from({ length: 100 }, (_, seed) => someTwists(seed))],
])(
  '%s: the board stays sound and fair, and the recording replays to the same game',
  { timeout: 60_000 },
  (_, mixes) => {
    let meals = 0
    mixes.forEach((twists, seed) => {
      const setup = setupWith(twists, seed)
      const trial = tryTwists(setup, 120)
      expect(trial.flaws, JSON.stringify(setup)).toEqual([])
      meals += trial.meals
    })
    expect(meals).toBeGreaterThan(3 * mixes.length)
  },
)

test.each(CLOCK_TWISTS)('with %s, three moves straight on from the start are safe', (twist) => {
  for (let seed = 0; seed < 40; seed++) {
    const setup = { ...setupWith([twist], seed), level: 4 }
    const survives = (game) => {
      const ways = game.snakes.map(({ facing }) => facing)
      while (game.steps < 3 && !game.outcome) step(game, ways)
      return game.snakes.every(({ alive }) => alive)
    }
    // The smallest boards are too short for it.
    if (survives(dealGame({ ...setup, twists: [] })))
      expect(survives(dealGame(setup)), JSON.stringify(setup)).toBe(true)
  }
})
