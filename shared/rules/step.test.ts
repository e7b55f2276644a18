import { expect, test } from 'vitest'
import { expectMoves } from '../../tests/support/before-after'
import { gameFrom, move } from '../../tests/support/boards'
import { createGame } from './create-game'
import { RULE_SETS } from './rule-sets'
import { DEFAULT_SETUP } from './setup'
import { cellsOf } from './snake'

test('a step moves the head and frees the tail', () => {
  expectMoves(
    'R',
    `
    aaA.  .aaA
    ...*  ...*`,
  )
})

test('the body follows the head round a corner', () => {
  expectMoves(
    'DL',
    `
    aaA.  ..a.
    ...*  .Aa*`,
  )
})

test('food makes the snake longer, and another is served', () => {
  const { events } = expectMoves(
    'R',
    `
    aaA*  aaaA
    ....  ...*`,
  )
  expect(events).toEqual([{ type: 'ate', player: 0, cell: 3, points: 50 }])
})

test('in Wrap, an edge leads to the opposite one', () => {
  const { game } = expectMoves(
    'R',
    `
    .aaA  A.aa
    ...*  ...*`,
    { rules: 'wrap' },
  )
  expect(game.snakes[0].hops).toEqual([{ at: 1, way: 'right' }])
})

test('in Wrap, the body is fatal across an edge too', () => {
  const { events } = expectMoves(
    'R',
    `
    >>>A  ....
    ...*  ...*`,
    { rules: 'wrap' },
  )
  expect(events).toEqual([{ type: 'died', player: 0, cause: 'self' }])
})

test('in Classic, an edge is fatal, and the snake stays whole', () => {
  const { game } = expectMoves(
    'R',
    `
    .aaA  ....
    ...*  ...*`,
  )
  expect(game).toMatchObject({ outcome: { type: 'lost', cause: 'wall' }, snakes: [{ crash: { cell: undefined } }] })
  expect(cellsOf(game.snakes[0])).toEqual([3, 2, 1])
})

test('the body is fatal', () => {
  const { events } = expectMoves(
    'U',
    `
    >>v.  ....
    .A<*  ...*`,
  )
  expect(events).toEqual([{ type: 'died', player: 0, cause: 'self' }])
})

test('so is the cell that the tail is about to leave', () => {
  const { game, events } = expectMoves(
    'U',
    `
    .>v.  ....
    .A<*  ...*`,
  )
  expect(events).toEqual([{ type: 'died', player: 0, cause: 'self' }])
  expect(cellsOf(game.snakes[0])).toEqual([5, 6, 2, 1])
})

test('the cell that the tail has just left is safe', () => {
  expectMoves(
    'UR',
    `
    .>v.  aA..
    A<<*  aaa*`,
  )
})

test('a step onto the last free cell wins', () => {
  const { game, events } = expectMoves(
    'L',
    `
    >>v  aaa
    *A<  Aaa`,
  )
  expect(events.map((event) => event.type)).toEqual(['ate', 'won'])
  expect(game.outcome).toEqual({ type: 'won' })
})

test.each([
  [0, 200, 50],
  [49, 200, 1],
  [50, 200, 10],
  [300, 200, 10],
  [49, 472, 10],
  [0, 35, 285],
])('a Classic food after %i idle steps at %i ms is worth %i', (idle, stepMs, points) => {
  expect(RULE_SETS.classic.foodPoints(idle, stepMs)).toBe(points)
})

test('Classic starts facing up with no points, Wrap facing right with three', () => {
  expect(createGame(DEFAULT_SETUP).snakes).toMatchObject([{ facing: 'up', length: 10, score: 0 }])
  expect(createGame({ ...DEFAULT_SETUP, rules: 'wrap' }).snakes).toMatchObject([
    { facing: 'right', length: 3, score: 3 },
  ])
})

test('with several foods there are fewer near the end, and a full board still wins', () => {
  const game = gameFrom('aaA* .***', { foodCount: 5 })
  expect(game.foods).toHaveLength(5)
  move(game, 'RDLL')
  expect(game.foods).toHaveLength(1)
  move(game, 'L')
  expect(game.outcome).toEqual({ type: 'won' })
})

test('a maze’s wall is fatal, and need not be covered to win', () => {
  expect(move(gameFrom('aaA# ...*'), 'R')).toMatchObject([{ type: 'died', cause: 'wall' }])
  expect(move(gameFrom('aaA*#'), 'R').at(-1)).toEqual({ type: 'won', player: 0 })
})
