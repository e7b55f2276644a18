import fc from 'fast-check'
import { expect, test } from 'vitest'
import { draw, gameFrom, move, rowsOf } from '../../tests/support/boards'
import { dice } from '../../tests/support/dice'
import { validSetups } from '../../tests/support/setups'
import { DIRECTIONS, distance } from './board'
import { createGame } from './create-game'
import { winnerOf } from './game'
import { lookAhead } from './movement'
import { rivalStarts } from './rivals'
import { DEFAULT_SETUP, isMatch } from './setup'
import { cellsOf } from './snake'
import { step } from './step'
import { isValidSetup } from './valid-setup'

test.each([
  ['equal heads that meet both die', 'aaA.Bbb. .......*', ['R', 'L'], '........ .......*', null],
  ['the longer of two heads survives, and takes the food', 'aaA*Bbbb ........', ['R', 'L'], '...Bbbbb .......*', 1],
  ['heads that swap both die, whatever their length', 'aaABbbbb .......*', ['R', 'L'], '........ .......*', null],
  ['a rival’s tail is fatal', 'aaAbbB.. .......*', ['R', 'R'], '....bbB. .......*', 1],
  ['a snake that dies in the same step still blocks', 'aaAbbbbB *.......', ['R', 'R'], '........ *.......', null],
  [
    'of three heads with two equal longest, none survives',
    '...cC... .aaA.Bbb .......*',
    ['R', 'L', 'D'],
    '........ ........ .......*',
    null,
  ],
  [
    'a dead snake leaves the board, and the round goes on',
    'aaA..... bbB..... ccC....*',
    ['U', 'R', 'R'],
    '........ .bbB.... .ccC...*',
    undefined,
  ],
])('%s', (_, before, moves, after, winner) => {
  const game = gameFrom(before)
  move(game, ...moves)
  expect(draw(game)).toEqual(rowsOf(after))
  expect(winnerOf(game)).toBe(winner)
})

test.each([
  ['aaA..... bbB..... cccC...*', 2],
  ['aaA..... bbB..... ccC....*', null],
])('once no person is alive, the longest bot takes the round: %s', (board, winner) => {
  const game = gameFrom(board, { players: ['human', 'weak', 'weak'] })
  move(game, 'U', 'R', 'R')
  expect(winnerOf(game)).toBe(winner)
})

test('starts are of length 3, and each is another turned half round the board', () => {
  const [a, b, c, d] = rivalStarts({ width: 20, height: 30, wraps: false }).map(({ cells }) => cells)
  expect([b, d]).toEqual([a, c].map((cells) => cells.map((cell) => 599 - cell)))
  expect(new Set([a, b, c, d].flat()).size).toBe(12)
})

test.each([
  { players: [] },
  { players: ['strong'] },
  { players: Array(5).fill('human') },
  { players: ['human', 'weak'], width: 19 },
  { players: ['human', 'weak'], twists: ['peaceful'] },
])('%o is not valid', (changes) => {
  expect(isValidSetup({ ...DEFAULT_SETUP, ...changes })).toBe(false)
})

test('no outcome depends on the players’ order', () => {
  const orders = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 })
  let meetings = 0
  fc.assert(
    fc.property(validSetups.filter(isMatch), orders, fc.nat(), (setup, shuffled, seed) => {
      const { roll } = dice(seed)
      const order = shuffled.filter((player) => player < setup.players.length)
      const reorder = (list) => order.map((player) => list[player])
      const game = createGame(setup)
      const starts = game.snakes.map((snake) => ({ cells: cellsOf(snake), heading: snake.heading }))
      const twin = createGame({ ...setup, players: reorder(setup.players) }, { starts: reorder(starts) })

      while (!game.outcome && game.steps < 150) {
        // All make for the same food, so that they meet.
        const directions = game.snakes.map((snake) => {
          const costs = DIRECTIONS.map((way) => lookAhead(game, snake, way)).map((cell) =>
            cell === undefined ? 99 : distance(game, cell, game.foods[0]) + 3 * roll(),
          )
          return DIRECTIONS[costs.indexOf(Math.min(...costs))]
        })
        meetings += step(game, directions).filter((event) => event.type === 'died' && event.cause === 'rival').length
        step(twin, reorder(directions))
      }
      expect([twin.snakes, twin.grid, twin.items]).toEqual([reorder(game.snakes), game.grid, game.items])
      expect(order[winnerOf(twin)!] ?? winnerOf(twin)).toBe(winnerOf(game))
    }),
  )
  expect(meetings).toBeGreaterThan(20)
})
