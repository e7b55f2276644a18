import { expect, test } from 'vitest'
import { expectMoves } from '../../../tests/support/before-after'
import { gameFrom, move } from '../../../tests/support/boards'

test('a star gives points and no growth', () => {
  const { game, events } = expectMoves(
    'RRRR',
    `
    aaA$....  ....aaA.
    .......*  .......*`,
  )
  expect(events).toEqual([{ type: 'ate', player: 0, cell: 3, points: 250 }])
  expect(game.meals).toBe(0)
})

test('a star stays until its last step', () => {
  expectMoves(
    'RR',
    `
    aaA...  ..aaA.
    $....*  $....*`,
    { until: 3 },
  )
})

test('it goes at the end of that step', () => {
  expectMoves(
    'RRR',
    `
    aaA...  ...aaA
    $....*  .....*`,
    { until: 3 },
  )
})

test('of two heads that reach a star, the longer takes it', () => {
  const { game } = expectMoves(
    ['R', 'L'],
    `
    aaA$Bbbb  ...Bbbb.
    .......*  .......*`,
  )
  expect(game.snakes.map(({ score }) => score)).toEqual([0, 250])
})

test.each([
  ['classic', 10, 250],
  ['classic', 4, 100],
  ['wrap', 10, 5],
  ['wrap', 1, 1],
])('in %s, with %i of 10 steps left, it is worth %i', (rules, until, points) => {
  const game = gameFrom('aaA$.... .......*', { rules, until })
  expect(move(game, 'R')).toEqual([{ type: 'ate', player: 0, cell: 3, points }])
})
