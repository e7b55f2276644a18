import { expect, test } from 'vitest'
import { spiralRun } from '../../../tests/support/recordings'

test('the level rises with every fourth food, up to 10, and the record stays with the starting level', () => {
  const after = (meals) => spiralRun(10, (game) => game.meals === meals, { twists: ['rush'] }).game
  expect([3, 4, 8, 60].map((meals) => after(meals).level)).toEqual([4, 5, 6, 10])
  expect(after(60).slowestLevel).toBe(4)
})
