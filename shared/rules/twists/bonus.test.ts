import { expect, test } from 'vitest'
import { gameFrom, move } from '../../../tests/support/boards'
import { spiralRun } from '../../../tests/support/recordings'
import { addItem, Tile } from '../game'

test('a bonus appears with the fifth food, and goes when its time is up', () => {
  const until = (isDone) => spiralRun(20, isDone, { twists: ['bonus'] }).game
  expect(until((game) => game.meals === 4).items).toEqual([])
  const { items, steps } = until((game) => game.meals === 5)
  expect(items).toMatchObject([{ twist: 'bonus', value: steps + 40 }])
  expect(until((game) => game.steps === steps + 40).items).toEqual([])
})

test.each([
  ['classic', 10, 250],
  ['classic', 4, 100],
  ['wrap', 10, 5],
  ['wrap', 1, 1],
])('in %s, with %i of 10 steps left, it gives %i points and no growth', (rules, stepsLeft, points) => {
  const game = gameFrom('aaA..... .......*', { rules, twists: ['bonus'] })
  addItem(game, { twist: 'bonus', cell: 3, tile: Tile.pickup, value: stepsLeft })
  expect(move(game, 'R')).toEqual([{ type: 'ate', player: 0, cell: 3, points }])
  expect(game).toMatchObject({ items: [], snakes: [{ length: 3 }] })
})
