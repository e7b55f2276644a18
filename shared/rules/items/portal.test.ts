import { expect, test } from 'vitest'
import { expectMoves } from '../../../tests/support/before-after'

test('a head comes out beyond the twin, going the same way, and the body follows', () => {
  const { game } = expectMoves(
    'RR',
    `
    aaA@....  ..a@....
    *...@...  *...@aA.`,
  )
  expect(game.snakes[0].hops).toEqual([{ at: 1, way: 'right' }])
})

test('once the tail is through, the body has no hop', () => {
  const { game } = expectMoves(
    'RRR',
    `
    aaA@....  ...@....
    *...@...  *...@aaA`,
  )
  expect(game.snakes[0].hops).toEqual([])
})

test('food beyond the twin is eaten', () => {
  const { game } = expectMoves(
    'R',
    `
    aaA@...  aaa@...
    ....@*.  *...@A.`,
  )
  expect(game.meals).toBe(1)
})

test('coming out onto the body is fatal', () => {
  const { game, events } = expectMoves(
    'R',
    `
    .@aaa..  .@.....
    *...A@.  *....@.`,
  )
  expect(events).toEqual([{ type: 'died', player: 0, cause: 'self' }])
  expect(game.snakes[0].crash?.cell).toBe(2)
})

test('coming out onto a wall is fatal', () => {
  const { events } = expectMoves(
    'R',
    `
    aaA@..  ...@..
    *..@#.  *..@#.`,
  )
  expect(events).toEqual([{ type: 'died', player: 0, cause: 'wall' }])
})

test('a twin on the edge leads over it', () => {
  expectMoves(
    'R',
    `
    aaA@..  .aa@..
    ..*..@  A.*..@`,
    { rules: 'wrap' },
  )
})

test('heads that meet beyond a portal settle it by length', () => {
  const { events } = expectMoves(
    ['R', 'L'],
    `
    aaA@.....  ...@.....
    *..@.Bbbb  *..@Bbbb.`,
  )
  expect(events).toEqual([{ type: 'died', player: 0, cause: 'rival' }])
})

test('portals need not be covered to win', () => {
  const { game } = expectMoves(
    'R',
    `
    aaA*  aaaA
    @##@  @##@`,
  )
  expect(game.outcome).toEqual({ type: 'won' })
})
