import { expect, test } from 'vitest'
import { gameFrom, move } from '../../../tests/support/boards'
import { spiralRun } from '../../../tests/support/recordings'
import { allItems } from '../game'

test('a star appears with the fifth food, and goes when its time is up', () => {
  const until = (isDone) => spiralRun(20, isDone, { twists: ['bonus'] }).game
  expect(until((game) => game.meals === 4).items.size).toBe(0)
  const { items, steps } = until((game) => game.meals === 5)
  expect(allItems({ items })).toMatchObject([{ kind: 'star', until: steps + 40 }])
  expect(until((game) => game.steps === steps + 40).items.size).toBe(0)
})

test('of two foods eaten in one step, the fifth still brings its star', () => {
  const game = gameFrom('aaA*.... bbB*.... .......*', { twists: ['bonus'], foodCount: 3 })
  game.meals = 4
  move(game, 'R', 'R')
  expect([game.meals, game.items.size]).toEqual([6, 1])
})
