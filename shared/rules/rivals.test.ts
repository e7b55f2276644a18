import fc from 'fast-check'
import { expect, test } from 'vitest'
import { expectMoves } from '../../tests/support/before-after'
import { gameFrom, move } from '../../tests/support/boards'
import { dice } from '../../tests/support/dice'
import { hungryMove } from '../../tests/support/recordings'
import { validSetups } from '../../tests/support/setups'
import { createGame } from './create-game'
import { winnerOf } from './game'
import { rivalStarts } from './lanes'
import { DEFAULT_SETUP, hasSeveralSnakes } from './setup'
import { cellsOf } from './snake'
import { step } from './step'
import { isValidSetup } from './valid-setup'

test('equal heads that meet both die', () => {
  const { game } = expectMoves(
    ['R', 'L'],
    `
    aaA.Bbb.  ........
    .......*  .......*`,
  )
  expect(winnerOf(game)).toBe(null)
})

test('the longer of two heads survives, and takes the food', () => {
  const { game } = expectMoves(
    ['R', 'L'],
    `
    aaA*Bbbb  ...Bbbbb
    ........  .......*`,
  )
  expect(winnerOf(game)).toBe(1)
})

test('heads that swap both die, whatever their length', () => {
  const { game } = expectMoves(
    ['R', 'L'],
    `
    aaABbbbb  ........
    .......*  .......*`,
  )
  expect(winnerOf(game)).toBe(null)
})

test('a rival’s tail is fatal', () => {
  const { game, events } = expectMoves(
    ['R', 'R'],
    `
    aaAbbB..  ....bbB.
    .......*  .......*`,
  )
  expect(events).toEqual([{ type: 'died', player: 0, cause: 'rival' }])
  expect(winnerOf(game)).toBe(1)
})

test('a snake that dies in the same step still blocks', () => {
  const { game, events } = expectMoves(
    ['R', 'R'],
    `
    aaAbbbbB  ........
    *.......  *.......`,
  )
  expect(events).toMatchObject([{ cause: 'rival' }, { cause: 'wall' }])
  expect(winnerOf(game)).toBe(null)
})

test('of three heads with two equal longest, none survives', () => {
  const { game } = expectMoves(
    ['R', 'L', 'D'],
    `
    ...cC...  ........
    .aaA.Bbb  ........
    .......*  .......*`,
  )
  expect(winnerOf(game)).toBe(null)
})

test('a dead snake leaves the board, and the round goes on', () => {
  const { game } = expectMoves(
    ['U', 'R', 'R'],
    `
    aaA.....  ........
    bbB.....  .bbB....
    ccC....*  .ccC...*`,
  )
  expect(winnerOf(game)).toBe(undefined)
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
  // Twins, echoes and comebacks are not reseated here.
  const setups = validSetups
    .filter((setup) => hasSeveralSnakes(setup) && !/mirror|echo/.test(setup.twists.join()))
    .map((setup) => ({ ...setup, contest: 'lastAlive' as const }))
  let meetings = 0
  fc.assert(
    fc.property(setups, orders, fc.nat(), (setup, shuffled, seed) => {
      const { roll } = dice(seed)
      const order = shuffled.filter((player) => player < setup.players.length)
      const reorder = (list) => order.map((player) => list[player])
      const game = createGame(setup)
      const starts = game.snakes.map((snake) => ({ cells: cellsOf(snake), heading: snake.heading }))
      const twin = createGame({ ...setup, players: reorder(setup.players) }, { starts: reorder(starts) })

      while (!game.outcome && game.steps < 150) {
        // All make for the same food, so that they meet.
        const directions = game.snakes.map((snake) => hungryMove(game, snake, roll))
        meetings += step(game, directions).filter((event) => event.type === 'died' && event.cause === 'rival').length
        step(twin, reorder(directions))
      }
      const reseated = reorder(game.snakes).map((snake, seat) => ({ ...snake, seat }))
      expect([twin.snakes, twin.grid, twin.items]).toEqual([reseated, game.grid, game.items])
      expect(order[winnerOf(twin)!] ?? winnerOf(twin)).toBe(winnerOf(game))
    }),
  )
  expect(meetings).toBeGreaterThan(20)
})
